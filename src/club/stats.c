/* One player's progress. It is measured in adjusted guesses, which are a game's guesses with the
 * luck taken out. They take the solver, so they are worked out after a game, or in batches when
 * they are first needed. */
#include <math.h>
#include <string.h>

#include "club/internal.h"

/* ---- Adjusted guesses ---- */

enum { BUDGET = 300000 }; /* see luck_work */

bool adjustment_batch_has_room(const AdjustmentBatch *batch) {
    return batch->work < BUDGET;
}

void adjustment_batch_add_game(Request *request, AdjustmentBatch *batch, Id game) {
    GameRecord record;
    if (!store_game_if_sound(request->store, game, &record))
        return;
    batch->games = arena_grow(batch->games, batch->count, sizeof record);
    batch->games[batch->count++] = record;
    batch->work += luck_work(record.game.board);
}

void adjustment_batch_add_player(Request *request, AdjustmentBatch *batch, Id player, Board board,
                                 int64_t limit) {
    Ids games = store_games_without_adjustments(request->store, player, board, limit);
    for (size_t i = 0; i < games.count && (i < RANKING_WINDOW || adjustment_batch_has_room(batch));
         i++)
        adjustment_batch_add_game(request, batch, games.items[i]);
    if (!store_skill_is_due(request->store, player, board))
        return;
    Ids *players = &batch->players;
    players->items = arena_grow(players->items, players->count, sizeof player);
    players->items[players->count++] = player;
    batch->board = board;
    batch->work += luck_work(board_default()); /* about what the summary takes */
}

AdjustedGuesses adjusted_guesses_of(const GameRecord *record) {
    const Game *game = &record->game;
    Position position = position_in(game, game->move_count);
    Luck luck = luck_in(&position);
    AdjustedGuesses adjustment = {
        .game = record->id,
        .adjusted =
            round((game_counted_guesses(game) + luck.total) * ADJUSTMENT_PARTS) / ADJUSTMENT_PARTS,
        .move_count = game->move_count};
    adjustment.skill = rating_skill(game->board, game->state == GAME_WON, adjustment.adjusted);
    for (uint8_t i = 0; i < game->move_count; i++) {
        adjustment.losses[i] = round(luck.losses[i] * LOSS_PARTS) / LOSS_PARTS;
        if (move_first_against(game->moves, i, game->moves[i].guess, game->board.positional))
            adjustment.ignored++;
    }
    return adjustment;
}

Adjustments adjustment_batch_run(Request *request, const AdjustmentBatch *batch) {
    if (failed(request->error) || (!batch->count && !batch->players.count))
        return (Adjustments){0};
    store_stop_reading(request->store);
    Adjustments adjustments = {arena_alloc(batch->count * sizeof(AdjustedGuesses)), batch->count};
    for (size_t i = 0; i < adjustments.count; i++)
        adjustments.items[i] = adjusted_guesses_of(&batch->games[i]);

    action_begin_light_write(request);
    for (size_t i = 0; i < adjustments.count; i++)
        store_save_adjustment(request->store, &adjustments.items[i]);
    for (size_t i = 0; i < batch->players.count; i++)
        store_summarise_skill(request->store, batch->players.items[i], batch->board);
    action_end(request);
    error_clear(request->error);
    return adjustments;
}

/* ---- Statistics and history ---- */

enum {
    HISTORY_ROWS = 20,
    CHARTED_GAMES = 200,
    CHART_POINTS = 20,
};

/* The histogram has a place for each try of the board; over all boards, for the longest win too. */
static json_t *stats_to_json(const Stats *stats, size_t tries) {
    int64_t won = 0;
    int64_t guesses = 0;
    for (size_t i = 0; i < TRIES_MAX; i++) {
        won += stats->wins_in[i];
        guesses += stats->wins_in[i] * (int64_t)(i + 1);
        tries = stats->wins_in[i] ? MAX(tries, i + 1) : tries;
    }
    json_t *histogram = json_array();
    for (size_t i = 0; i < tries; i++)
        json_array_append(histogram, json_integer(stats->wins_in[i]));

    json_t *json = field_wrap("played", json_integer(stats->played));
    field_set(json, "won", json_integer(won));
    field_set(json, "mean", won ? json_real((double)guesses / (double)won) : NULL);
    field_set(json, "best_points", json_unless_zero(stats->best_points));
    field_set(json, "streak", json_integer(stats->streak));
    field_set(json, "best_streak", json_integer(stats->best_streak));
    field_set(json, "histogram", histogram);
    return field_set(json, "recent", stats->recent);
}

/* Each point is the mean of a run of games. The runs are as equal as they can be. */
static json_t *chart_of(Adjustments adjustments) {
    json_t *points = json_array();
    size_t count = MIN(adjustments.count, CHART_POINTS);
    for (size_t point = 0; point < count; point++) {
        size_t from = point * adjustments.count / count;
        size_t to = (point + 1) * adjustments.count / count;
        double total = 0;
        double skill = 0;
        for (size_t i = from; i < to; i++) {
            total += adjustments.items[i].adjusted;
            skill += adjustments.items[i].skill;
        }
        json_array_append(
            points,
            json_pack("{s:o, s:o, s:i, s:I}", "skill", json_rounded(skill / (double)(to - from), 1),
                      "adjusted", json_rounded(total / (double)(to - from), 3), "games",
                      (int)(to - from), "game_id", (json_int_t)adjustments.items[to - 1].game));
    }
    return points;
}

/* Over the games that skill goes by. */
static void add_losses(json_t *json, Adjustments adjustments) {
    size_t games = MIN(adjustments.count, RANKING_WINDOW);
    double losses[TRIES_MAX] = {0};
    int guesses = 0;
    int ignored = 0;
    for (size_t i = adjustments.count - games; i < adjustments.count; i++) {
        const AdjustedGuesses *adjustment = &adjustments.items[i];
        guesses += adjustment->move_count;
        ignored += adjustment->ignored;
        for (size_t move = 0; move < adjustment->move_count; move++)
            losses[move] += adjustment->losses[move] / (double)games;
    }
    size_t costliest = 0;
    for (size_t move = 0; move < TRIES_MAX; move++)
        costliest = losses[move] > losses[costliest] ? move : costliest;
    bool any_lost = losses[costliest] > 0;
    field_set(json, "costliest_move", any_lost ? json_integer((int64_t)costliest + 1) : NULL);
    field_set(json, "costliest_loss", any_lost ? json_rounded(losses[costliest], 3) : NULL);
    field_set(json, "ignored_share", guesses ? json_rounded((double)ignored / guesses, 3) : NULL);
}

static void add_progress(Request *request, json_t *json, const Player *player, Board board) {
    Adjustments adjustments =
        store_latest_adjustments(request->store, player->id, board, CHARTED_GAMES);
    field_set(json, "skill_board", json_text(board_text(board).text));
    field_set(json, "ranking", leaderboard_place_of(request, player->id, player->bot, board));
    field_set(json, "skill_chart", chart_of(adjustments));
    add_losses(json, adjustments);
}

static void add_records(Request *request, json_t *json, Id player) {
    Store *store = request->store;
    PuzzleRating puzzles = store_puzzle_rating(store, player);
    Rated duels = store_rating(store, player);
    field_set(json, "puzzle_rating",
              puzzles.puzzles ? json_rounded(puzzles.rating.rating, 2) : NULL);
    field_set(json, "duel_rating", duels.duels ? json_rounded(duels.rating.rating, 2) : NULL);
    field_set(json, "daily_record", store_rounds_record(store, player, KIND_DAILY));
    field_set(json, "challenge_record", store_rounds_record(store, player, KIND_CHALLENGE));

    json_t *levels = store_duel_records(store, player);
    json_t *first = json_array_get(levels, 0);
    bool with_people = first && !field(first, "level");
    field_set(json, "duel_record", with_people ? json_deep_copy(first) : NULL);
    if (with_people)
        json_array_remove(levels, 0);
    field_set(json, "computer_record", levels);
}

/* Adjustments of two boards cannot be compared, so with none named they are of the one most played.
 */
static bool catch_up(Request *request, const char *name, const char *board_name, Player *player,
                     Board *board) {
    AdjustmentBatch batch = {0};
    *board = board_default();
    action_begin_read(request);
    if (lookup_player(request, name, player) &&
        (board_name ? argument_board(request->error, board_name, board)
                    : store_most_played_board(request->store, player->id, board)))
        adjustment_batch_add_player(request, &batch, player->id, *board, CHARTED_GAMES);
    if (action_end(request))
        adjustment_batch_run(request, &batch);
    return !failed(request->error);
}

/* What the session may do about the player. Only those who can ban are told who is `banned`. */
static json_t *add_powers_over(Request *request, json_t *reply, const Player *player) {
    const Player *me = &request->me;
    bool is_other = player->id != me->id && !player->guest && !player->rival_level;
    bool can_moderate = is_other && request->session->role >= ROLE_MODERATOR &&
                        staff_may_change(request, player, &(Error){0});
    field_set(reply, "blocked",
              json_boolean(store_has_blocked(request->store, me->id, player->id)));
    field_set(reply, "can_block",
              json_boolean(is_other && me->id && !me->guest && !player->teacher));
    field_set(reply, "can_moderate", json_boolean(can_moderate));
    return field_set(reply, "banned", can_moderate ? json_boolean(player->banned) : NULL);
}

json_t *club_stats(Request *request, const char *name, const char *board_name) {
    Player player;
    Board board;
    if (!catch_up(request, name, board_name, &player, &board))
        return NULL;
    RecentGames recent = habit_recent_games(request, player.id);
    action_begin_read(request);
    Stats stats = store_stats(request->store, player.id, board_name ? &board : NULL);
    json_t *json = stats_to_json(&stats, board_name ? board.tries : TRIES_DEFAULT);
    field_set(json, "daily_streak", json_integer(daily_streak(request, player.id)));
    add_progress(request, json, &player, board);
    add_records(request, json, player.id);
    habit_add_to_json(json, recent);
    BoardText full_name = board_text(board);
    json_t *reply =
        json_pack("{s:I, s:s, s:s?, s:o}", "player_id", (json_int_t)player.id, "player",
                  player.name, "board", board_name ? full_name.text : NULL, "stats", json);
    return action_finish(request, add_powers_over(request, reply, &player));
}

/* A sealed game's adjustment would tell of its guesses. */
static bool is_sealed(Request *request, const json_t *row) {
    GameRecord record;
    return !field_bool(row, "ranked") &&
           store_game_if_sound(request->store, field_int(row, "game_id"), &record) &&
           sight_of(request, &record) == SIGHT_SEALED;
}

json_t *club_history(Request *request, const char *name, int64_t limit) {
    Player player;
    action_begin_read(request);
    argument_limit(request->error, limit);
    lookup_player(request, name, &player);
    json_t *rows = store_history(request->store, player.id, limit ? limit : HISTORY_ROWS);
    AdjustmentBatch batch = {0};
    FOR_EACH_JSON (row, rows) {
        if (is_sealed(request, row))
            field_set(field_set(row, "adjusted", NULL), "skill", NULL);
        else if (!field(row, "adjusted") && !field_is(row, "state", "open") &&
                 adjustment_batch_has_room(&batch))
            adjustment_batch_add_game(request, &batch, field_int(row, "game_id"));
    }
    if (!action_end(request))
        return NULL;

    Adjustments adjustments = adjustment_batch_run(request, &batch);
    size_t next = 0;
    FOR_EACH_JSON (row, rows)
        if (next < adjustments.count && adjustments.items[next].game == field_int(row, "game_id")) {
            field_set(row, "skill", json_integer(adjustments.items[next].skill));
            field_set(row, "adjusted", json_real(adjustments.items[next++].adjusted));
        }
    return json_pack("{s:s, s:o}", "player", player.name, "rows", rows);
}
