#include "club/play/game_reply.h"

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

json_t *game_reply(Request *request, const GameRecord *record) {
    json_t *game = field_set(game_to_json(record, sight_of(request, record)), "adjusted", NULL);
    bool is_own = record->player_id == request->me.id;
    field_set(game, "seed", is_own ? json_text(record->seed) : NULL);
    field_set(game, "under_seal", json_boolean(sight_is_under_seal(request, record)));
    json_t *reply = field_set(field_wrap("game", game), "resigned_game_id", NULL);
    Challenge challenge;
    Duel duel;
    bool in_challenge =
        record->challenge_id && store_challenge(request->store, record->challenge_id, &challenge);
    bool in_duel = record->duel_id && store_duel(request->store, record->duel_id, &duel);
    field_set(reply, "challenge", in_challenge ? challenge_to_json(request, &challenge) : NULL);
    field_set(reply, "duel", in_duel ? duel_to_json(request, &duel) : NULL);
    field_set(reply, "standing", standing_after(request, record));
    return field_set(field_set(field_set(reply, "guidance", NULL), "strength", NULL),
                     "daily_summary", NULL);
}

static json_t *figure_of(Request *request, const json_t *game) {
    Id id = field_int(game, "id");
    Figure figure;
    GameRecord record;
    Reckoning reckoning = {0};
    action_begin_read(request);
    bool is_stored = store_figure(request->store, id, &figure);
    if (!is_stored && store_game(request->store, id, &record) && record_is_ranked(&record))
        reckoning_add_player(request, &reckoning, record.player_id, record.game.board,
                             RANKING_WINDOW);
    if (!is_stored && (!reckoning.count || reckoning.games[0].id != id))
        reckoning_add_game(request, &reckoning, id);
    action_end(request);

    Figures figures = reckoning_settle(request, &reckoning);
    for (size_t i = 0; i < figures.count; i++)
        if (figures.items[i].game == id)
            return json_real(figures.items[i].adjusted);
    return is_stored ? json_real(figure.adjusted) : NULL;
}

static void add_own_results(Request *request, json_t *reply) {
    const json_t *game = field(reply, "game");
    Board board;
    Challenge challenge;
    action_begin_read(request);
    if (field_bool(game, "ranked") && board_parse(field_text(game, "board"), &board) == BOARD_OK)
        field_set(reply, "strength",
                  ladder_strength_of(request, request->me.id, request->me.bot, board));
    else if (store_challenge(request->store, field_int(game, "challenge_id"), &challenge))
        field_set(reply, "daily_summary", daily_summary_of(request, &challenge));
    action_end(request);
}

json_t *game_reply_finish(Request *request, json_t *reply) {
    if (!action_finish(request, reply))
        return NULL;
    json_t *game = field(reply, "game");
    if (field_is(game, "state", "open")) {
        field_set(reply, "guidance", guidance_for(request, game));
    } else if (!field_bool(game, "sealed")) {
        field_set(game, "adjusted", figure_of(request, game));
        if (field_is(game, "player", request->session->name))
            add_own_results(request, reply);
    }
    error_clear(request->error);
    return reply;
}
