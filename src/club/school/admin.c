#include "mastermind/club/school/admin.h"

#include "club/accounts/names.h"
#include "club/accounts/passwords.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/together/duels/duel_rules.h"
#include "mastermind/base/field.h"
#include "mastermind/store/summaries.h"
#include "mastermind/store/upkeep.h"

static json_t *player_reply(const Player *player) {
    return field_wrap("player", json_text(player->name));
}

json_t *club_reset(Request *request, const char *name) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    const char *password = password_make_up(request);
    const char *hash = password_to_hash(request, 0, password);
    Player player;
    action_begin_write(request);
    if (lookup_named_player(request, name, &player)) {
        player.password_hash = hash;
        player.locked = false;
        store_save_player(request->store, &player);
        store_clear_login_failures(request->store, player.id, NULL);
    }
    return action_finish(request,
                         field_set(player_reply(&player), "password", json_text(password)));
}

json_t *club_rename(Request *request, const char *name, const char *new_name) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    if (lookup_named_player(request, name, &player) && name_check(new_name, request->error) &&
        names_check_free(request, new_name, player.id)) {
        store_add_former_name(request->store, player.id, player.name);
        player.name = new_name;
        store_save_player(request->store, &player);
    }
    return action_finish(request, player_reply(&player));
}

/* Bots and banned players stand in tables of their own, so their places move with them. */
static json_t *move_to_league(Request *request, const Player *player) {
    store_save_player(request->store, player);
    store_summarise_player(request->store, player->id);
    return field_set(field_set(player_reply(player), "banned", json_boolean(player->banned)), "bot",
                     json_boolean(player->bot));
}

json_t *club_ban(Request *request, const char *name, bool banned) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    bool found = lookup_named_player(request, name, &player);
    player.banned = banned;
    if (banned)
        duel_drop_invitations(request, player.id);
    return action_finish(request, found ? move_to_league(request, &player) : NULL);
}

json_t *club_mark_bot(Request *request, const char *name, bool bot) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    bool found = lookup_named_player(request, name, &player);
    player.bot = bot;
    return action_finish(request, found ? move_to_league(request, &player) : NULL);
}

json_t *club_delete(Request *request, const char *name) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    lookup_named_player(request, name, &player);
    Ids duels = store_duels_under_way(request->store, player.id);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(request->store, duels.items[i], &duel))
            duel_call_off(request, &duel, DUEL_LAPSED);
    }
    store_delete_player(request->store, player.id);
    if (player.id == request->me.id)
        seat_player(request, NULL);
    return action_finish(request, player_reply(&player));
}

json_t *club_report(Request *request, const char *group, Id challenge_id, bool bots) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Challenge challenge = {0};
    action_begin_read(request);
    if (challenge_id)
        lookup_challenge(request, challenge_id, &challenge);
    lookup_group(request, &group);
    json_t *rows =
        store_report(request->store, group ? group : challenge.group, challenge_id, bots);
    return action_finish(request, field_set(field_wrap("rows", rows), "challenge_id",
                                            json_unless_zero(challenge_id)));
}
