#include "club/together/duels/duel_json.h"

#include "club/frame/state.h"
#include "club/together/duels/duel_rules.h"
#include "mastermind/base/field.h"

static json_t *side_to_json(Request *request, const Duel *duel, Seat seat) {
    static const char *const TURNS[] = {[TURN_NONE] = NULL, "code", "play", "wait"};
    const Side *side = &duel->sides[seat];
    json_t *json =
        json_pack("{s:s?, s:s?, s:i, s:i, s:I}", "player", side->player, "turn",
                  TURNS[duel_turn_of(duel, seat)], "codes_set", side->codes_set, "rounds_done",
                  side->played.done, "guesses", (json_int_t)side->played.guesses);
    Ids games = store_duel_games(request->store, duel->id, side->player_id);
    json_t *game_ids = json_array();
    for (size_t i = 0; i < games.count; i++)
        json_array_append(game_ids, json_integer(games.items[i]));
    field_set(json, "game_ids", game_ids);
    field_set(json, "due", side->due ? json_moment(side->due) : NULL);
    bool was_rated = duel->state == DUEL_FINISHED && duel->rated;
    field_set(json, "rating_before",
              was_rated ? json_rounded(side->before.rating.rating, 2) : NULL);
    bool has_rating = side->player && !side->rival_level;
    return field_set(
        json, "rating",
        has_rating ? json_rounded(store_rating(request->store, side->player_id).rating.rating, 2)
                   : NULL);
}

json_t *duel_to_json(Request *request, const Duel *duel) {
    bool is_here = request->session->guest.duel == duel->id && duel->state == DUEL_PLAYING;
    json_t *json = json_pack(
        "{s:I, s:s, s:i, s:s, s:s?, s:b, s:b, s:[o, o], s:s?, s:o}", "id", (json_int_t)duel->id,
        "board", board_text(duel->board).text, "rounds", duel->rounds, "state",
        DUEL_STATE_NAMES[duel->state], "winner",
        duel->winner == NO_SEAT ? NULL : duel->sides[duel->winner].player, "drawn",
        duel->state == DUEL_FINISHED && duel->winner == NO_SEAT, "forfeit", duel->forfeit, "sides",
        side_to_json(request, duel, INVITER), side_to_json(request, duel, INVITEE), "next_here",
        is_here ? duel->sides[duel_seat_to_play(duel)].player : NULL, "level",
        json_unless_zero(duel_rival_level(duel)));
    bool takes_part = duel_seat_of(duel, request->me.id) != NO_SEAT;
    field_set(json, "rated", json_boolean(duel_is_rated(duel)));
    field_set(json, "shared", json_boolean(duel->shared && duel_is_under_way(duel)));
    return field_set(json, "can_decline", json_boolean(takes_part && duel_may_be_called_off(duel)));
}

json_t *duel_list_to_json(Request *request, Ids ids) {
    json_t *list = json_array();
    Duel duel;
    for (size_t i = 0; i < ids.count; i++)
        if (store_duel(request->store, ids.items[i], &duel))
            json_array_append(list, duel_to_json(request, &duel));
    return list;
}
