#include "club/play/game_reply.h"

#include "club/coach/fair_help.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/learning/guidance.h"
#include "club/play/game_json.h"
#include "club/tables/ladders.h"
#include "club/tables/reckoning.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/challenges/daily_summary.h"
#include "club/together/duels/duel_json.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/store/summaries.h"
#include "mastermind/store/tables.h"

/* Where a ranked win leaves its player in the high scores. */
static json_t *standing_after(Request *request, const GameRecord *record) {
    if (!record_is_ranked(record) || record->game.state != GAME_WON ||
        record->player_id != request->me.id)
        return NULL;
    Ladder ladder = {.board = record->game.board, .period = PERIOD_ALL, .bots = record->bot};
    Rung own = store_ladder(request->store, &ladder, 0, record->player_id).own;
    json_t *standing =
        json_pack("{s:I, s:I, s:I, s:b}", "rank", (json_int_t)own.rank, "among",
                  (json_int_t)store_ladder_size(request->store, &ladder), "best_points",
                  (json_int_t)own.points, "is_best", own.game_id == record->id);
    return field_set(standing, "counts",
                     json_boolean(!store_win_follows_thrown_games(request->store, record->id)));
}

/* All that a reply says of a game. The parts that are NULL do not apply. */
typedef struct {
    const GameRecord *record;
    Sight sight;
    bool is_own;
    bool can_move;
    bool has_coach;
    bool is_under_seal;
    json_t *challenge;
    json_t *duel;
    json_t *standing;

    /* These come after the transaction. */
    json_t *guidance;
    json_t *adjusted;
    json_t *strength;
    json_t *daily_summary;
} GameReply;

static GameReply read_game_reply(Request *request, const GameRecord *record) {
    const Session *session = request->session;
    bool is_own = record->player_id == session->player;
    bool is_shared = record->duel_id && record->duel_id == session->guest.duel;
    GameReply reply = {.record = record,
                       .sight = sight_of(request, record),
                       .is_own = is_own,
                       .can_move = record->game.state == GAME_OPEN && (is_own || is_shared),
                       .is_under_seal = sight_is_under_seal(request, record),
                       .standing = standing_after(request, record)};
    reply.has_coach = reply.can_move && record->practice && fair_help_has_coach(request);
    Challenge challenge;
    if (record->challenge_id && store_challenge(request->store, record->challenge_id, &challenge))
        reply.challenge = challenge_to_json(request, &challenge);
    Duel duel;
    if (record->duel_id && store_duel(request->store, record->duel_id, &duel))
        reply.duel = duel_to_json(request, &duel);
    return reply;
}

static json_t *game_reply_to_json(const GameReply *reply) {
    json_t *game = game_to_json(reply->record, reply->sight);
    field_set(game, "adjusted", reply->adjusted);
    field_set(game, "seed", reply->is_own ? json_text(reply->record->seed) : NULL);
    field_set(game, "under_seal", json_boolean(reply->is_under_seal));
    field_set(game, "is_own", json_boolean(reply->is_own));
    field_set(game, "can_move", json_boolean(reply->can_move));
    field_set(game, "has_coach", json_boolean(reply->has_coach));
    return json_pack("{s:o, s:o, s:o?, s:o?, s:o?, s:o?, s:o?, s:o?}", "game", game,
                     "resigned_game_id", json_unless_zero(reply->record->displaced_game),
                     "challenge", reply->challenge, "duel", reply->duel, "standing",
                     reply->standing, "guidance", reply->guidance, "strength", reply->strength,
                     "daily_summary", reply->daily_summary);
}

/* With a ranked game's, those of the other games that its player's strength goes by are worked out.
 */
static json_t *figure_of(Request *request, const GameRecord *record) {
    Figure figure;
    Reckoning reckoning = {0};
    action_begin_read(request);
    bool is_stored = store_figure(request->store, record->id, &figure);
    if (!is_stored && record_is_ranked(record))
        reckoning_add_player(request, &reckoning, record->player_id, record->game.board,
                             RANKING_WINDOW);
    if (!is_stored && (!reckoning.count || reckoning.games[0].id != record->id))
        reckoning_add_game(request, &reckoning, record->id);
    action_end(request);
    Figures figures = reckoning_settle(request, &reckoning);
    for (size_t i = 0; i < figures.count; i++)
        if (figures.items[i].game == record->id)
            return json_real(figures.items[i].adjusted);
    return is_stored ? json_real(figure.adjusted) : NULL;
}

static void add_results(Request *request, GameReply *reply) {
    const GameRecord *record = reply->record;
    reply->adjusted = figure_of(request, record);
    if (!reply->is_own)
        return;
    Challenge challenge;
    action_begin_read(request);
    if (record_is_ranked(record))
        reply->strength =
            ladder_strength_of(request, record->player_id, record->bot, record->game.board);
    else if (store_challenge(request->store, record->challenge_id, &challenge))
        reply->daily_summary = daily_summary_of(request, &challenge);
    action_end(request);
}

json_t *game_reply_finish(Request *request, const GameRecord *record) {
    if (!record)
        return action_finish(request, NULL);
    GameReply reply = read_game_reply(request, record);
    bool is_read = !request->submission || !request->submission->only_redirects;
    bool is_guided = is_read && reply.has_coach && record->game.move_count &&
                     fair_help_may_guide(request, record);
    bool has_results = is_read && record->game.state != GAME_OPEN && reply.sight != SIGHT_SEALED;
    if (!is_guided && !has_results)
        return action_finish(request, game_reply_to_json(&reply));
    if (!action_end(request))
        return NULL;
    if (is_guided)
        reply.guidance = guidance_to_json(&record->game);
    else
        add_results(request, &reply);
    error_clear(request->error);
    return game_reply_to_json(&reply);
}
