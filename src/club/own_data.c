/* A player's own data: taking a copy of it, and leaving the club. */
#include "club/internal.h"

static json_t *games_of(Request *request, Id player) {
    json_t *games = json_array();
    Ids ids = store_all_games_of(request->store, player);
    for (size_t i = 0; i < ids.count; i++) {
        GameRecord record;
        if (store_game_if_sound(request->store, ids.items[i], &record))
            json_array_append(games, game_to_json(&record, sight_of(request, &record)));
    }
    return games;
}

json_t *club_export_account(Request *request) {
    action_begin_read(request);
    if (!auth_require_login(request))
        return action_finish(request, NULL);
    Store *store = request->store;
    Id player = request->me.id;
    json_t *data = account_reply(request);
    field_set(data, "exported", json_moment(request->now));
    json_object_update(data, store_personal_data(store, player));
    field_set(data, "former_names", store_former_names(store, player));
    field_set(data, "typed_lines", store_line_history(store, player));
    field_set(data, "duels", duel_list_to_json(request, store_duels_of(store, player, -1)));
    return action_finish(request, field_set(data, "games", games_of(request, player)));
}

/* A pupil's marks are the school's, and a club must not lose its teacher by a slip. */
static bool may_leave(Request *request) {
    if (!auth_require_login(request))
        return false;
    if (request->me.teacher)
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("A teacher's account is deleted by the club's owner."));
    return !store_is_pupil(request->store, request->me.id) ||
           REFUSE(request->error, ERR_FORBIDDEN,
                  _("A pupil's account is deleted by their teacher."));
}

bool club_may_delete_account(Request *request) {
    action_begin_read(request);
    may_leave(request);
    return action_end(request);
}

json_t *club_delete_account(Request *request, const char *password) {
    if (!club_may_delete_account(request))
        return NULL;
    Player player = request->me;
    if (!password_verify(request, &player, password))
        return REFUSE_NULL_WITH(request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0),
                                _("That is not your password."));
    action_begin_write(request);
    json_t *reply = account_reply(request);
    if (may_leave(request) && request->me.guest) {
        store_delete_guest(request->store, player.id);
        auth_set_player(request, NULL);
    } else if (!failed(request->error)) {
        staff_delete_player(request, player.id);
    }
    return action_finish(request, reply);
}
