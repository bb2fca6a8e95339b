/* One player's progress. It is measured in adjusted guesses, which are a game's guesses with the
 * luck taken out. They take the solver, so they are worked out after a game, or in batches when
 * they are first needed. */
#include <math.h>
#include <string.h>

#include "club/internal.h"

/* ---- Adjusted guesses ---- */

enum { BUDGET = 300000 }; /* see luck_work */

bool reckoning_has_room(const Reckoning *reckoning) {
    return reckoning->work < BUDGET;
}

void reckoning_add_game(Request *request, Reckoning *reckoning, Id game) {
    GameRecord record;
    if (!store_game_if_sound(request->store, game, &record))
        return;
    reckoning->games = arena_grow(reckoning->games, reckoning->count, sizeof record);
    reckoning->games[reckoning->count++] = record;
    reckoning->work += luck_work(record.game.board);
}

void reckoning_add_player(Request *request, Reckoning *reckoning, Id player, Board board,
                          int64_t limit) {
    Ids games = store_games_without_figures(request->store, player, board, limit);
    for (size_t i = 0; i < games.count && (i < RANKING_WINDOW || reckoning_has_room(reckoning));
         i++)
        reckoning_add_game(request, reckoning, games.items[i]);
    if (!store_strength_is_due(request->store, player, board))
        return;
    Ids *players = &reckoning->players;
    players->items = arena_grow(players->items, players->count, sizeof player);
    players->items[players->count++] = player;
    reckoning->board = board;
    reckoning->work += luck_work(board_default()); /* about what the summary takes */
}

Figure reckoning_figure_of(const GameRecord *record) {
    const Game *game = &record->game;
    Position position = position_in(game, game->move_count);
    Luck luck = luck_in(&position);
    Figure figure = {.game = record->id,
                     .adjusted = round((game_counted_guesses(game) + luck.total) * FIGURE_PARTS) /
                                 FIGURE_PARTS,
                     .move_count = game->move_count};
    memcpy(figure.losses, luck.losses, sizeof luck.losses);
    for (uint8_t i = 0; i < game->move_count; i++)
        if (move_first_against(game->moves, i, game->moves[i].guess, game->board.positional))
            figure.ignored++;
    return figure;
}

Figures reckoning_settle(Request *request, const Reckoning *reckoning) {
    if (failed(request->error) || (!reckoning->count && !reckoning->players.count))
        return (Figures){0};
    store_stop_reading(request->store);
    Figures figures = {arena_alloc(reckoning->count * sizeof(Figure)), reckoning->count};
    for (size_t i = 0; i < figures.count; i++)
        figures.items[i] = reckoning_figure_of(&reckoning->games[i]);

    action_begin_light_write(request);
    for (size_t i = 0; i < figures.count; i++)
        store_save_figure(request->store, &figures.items[i]);
    for (size_t i = 0; i < reckoning->players.count; i++)
        store_summarise_strength(request->store, reckoning->players.items[i], reckoning->board);
    action_end(request);
    error_clear(request->error);
    return figures;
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
static json_t *chart_of(Figures figures) {
    json_t *points = json_array();
    size_t count = MIN(figures.count, CHART_POINTS);
    for (size_t point = 0; point < count; point++) {
        size_t from = point * figures.count / count;
        size_t to = (point + 1) * figures.count / count;
        double total = 0;
        for (size_t i = from; i < to; i++)
            total += figures.items[i].adjusted;
        json_array_append(points, json_pack("{s:o, s:i, s:I}", "adjusted",
                                            json_rounded(total / (double)(to - from), 3), "games",
                                            (int)(to - from), "game_id",
                                            (json_int_t)figures.items[to - 1].game));
    }
    return points;
}

/* Over the games that strength goes by. */
static void add_habits(json_t *json, Figures figures) {
    size_t games = MIN(figures.count, RANKING_WINDOW);
    double losses[TRIES_MAX] = {0};
    int guesses = 0;
    int ignored = 0;
    for (size_t i = figures.count - games; i < figures.count; i++) {
        const Figure *figure = &figures.items[i];
        guesses += figure->move_count;
        ignored += figure->ignored;
        for (size_t move = 0; move < figure->move_count; move++)
            losses[move] += figure->losses[move] / (double)games;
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
    Figures figures = store_latest_figures(request->store, player->id, board, CHARTED_GAMES);
    field_set(json, "strength_board", json_text(board_text(board).text));
    field_set(json, "strength", ladder_strength_of(request, player->id, player->bot, board));
    field_set(json, "strength_chart", chart_of(figures));
    add_habits(json, figures);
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

/* Figures of two boards cannot be compared, so with none named they are of the one most played. */
static bool catch_up(Request *request, const char *name, const char *board_name, Player *player,
                     Board *board) {
    Reckoning reckoning = {0};
    *board = board_default();
    action_begin_read(request);
    if (lookup_player(request, name, player) &&
        (board_name ? argument_board(request->error, board_name, board)
                    : store_most_played_board(request->store, player->id, board)))
        reckoning_add_player(request, &reckoning, player->id, *board, CHARTED_GAMES);
    if (action_end(request))
        reckoning_settle(request, &reckoning);
    return !failed(request->error);
}

json_t *club_stats(Request *request, const char *name, const char *board_name) {
    Player player;
    Board board;
    if (!catch_up(request, name, board_name, &player, &board))
        return NULL;
    action_begin_read(request);
    Stats stats = store_stats(request->store, player.id, board_name ? &board : NULL);
    json_t *json = stats_to_json(&stats, board_name ? board.tries : TRIES_DEFAULT);
    field_set(json, "daily_streak", json_integer(daily_streak(request, player.id)));
    add_progress(request, json, &player, board);
    add_records(request, json, player.id);
    BoardText full_name = board_text(board);
    return action_finish(request, json_pack("{s:I, s:s, s:s?, s:o}", "player_id",
                                            (json_int_t)player.id, "player", player.name, "board",
                                            board_name ? full_name.text : NULL, "stats", json));
}

/* A sealed game's figure would tell of its guesses. */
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
    Reckoning reckoning = {0};
    FOR_EACH_JSON (row, rows) {
        if (is_sealed(request, row))
            field_set(row, "adjusted", NULL);
        else if (!field(row, "adjusted") && !field_is(row, "state", "open") &&
                 reckoning_has_room(&reckoning))
            reckoning_add_game(request, &reckoning, field_int(row, "game_id"));
    }
    if (!action_end(request))
        return NULL;

    Figures figures = reckoning_settle(request, &reckoning);
    size_t next = 0;
    FOR_EACH_JSON (row, rows)
        if (next < figures.count && figures.items[next].game == field_int(row, "game_id"))
            field_set(row, "adjusted", json_real(figures.items[next++].adjusted));
    return json_pack("{s:s, s:o}", "player", player.name, "rows", rows);
}
