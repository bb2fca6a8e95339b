#include "club/play/game_reply.h"

#include "club/frame/state.h"
#include "club/play/game_json.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/duels/duel_json.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/store/tables.h"

/* Where a ranked win leaves its player in the high scores. */
static json_t *standing_after(Request *request, const GameRecord *record) {
    if (!record_is_ranked(record) || record->game.state != GAME_WON ||
        record->player_id != request->me.id)
        return NULL;
    Ladder ladder = {.board = record->game.board, .period = PERIOD_ALL, .bots = record->bot};
    Rung own = store_ladder(request->store, &ladder, 0, record->player_id).own;
    return json_pack("{s:I, s:I, s:I, s:b}", "rank", (json_int_t)own.rank, "among",
                     (json_int_t)store_ladder_size(request->store, &ladder), "best_points",
                     (json_int_t)own.points, "is_best", own.game_id == record->id);
}

json_t *game_reply(Request *request, const GameRecord *record) {
    json_t *reply = field_wrap("game", game_to_json(record, sight_of(request, record)));
    Challenge challenge;
    Duel duel;
    bool in_challenge =
        record->challenge_id && store_challenge(request->store, record->challenge_id, &challenge);
    bool in_duel = record->duel_id && store_duel(request->store, record->duel_id, &duel);
    field_set(reply, "challenge", in_challenge ? challenge_to_json(request, &challenge) : NULL);
    field_set(reply, "duel", in_duel ? duel_to_json(request, &duel) : NULL);
    field_set(reply, "standing", standing_after(request, record));
    return field_set(reply, "guidance", NULL); /* which is worked out after the transaction */
}
