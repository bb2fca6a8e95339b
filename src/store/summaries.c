/* Keeping the summary rows. That is done in two ways: a game at a time as each ends, and afresh
 * from all of a player's games. The second serves imports and changes of zone, and is the check
 * on the first. */
#include <stdlib.h>
#include <string.h>

#include "store/internal.h"

/* ---- A game at a time ---- */

static void add_bests(Store *store, const GameRecord *record) {
    Date date = zone_date(store_zone(store), record->started);
    for (Period period = 0; period < PERIOD_COUNT; period++)
        query_run(store, Q_BEST_ADD,
                  PARAMS(INT("player", record->player_id),
                         TEXT("board", board_text(record->game.board).text),
                         TEXT("leaderboard", PERIOD_NAMES[period]),
                         INT("period", period_start(period, date)),
                         INT("points", game_points(&record->game)), INT("ended", record->ended),
                         INT("game", record->id)));
}

bool store_win_follows_thrown_games(Store *store, Id game) {
    return query_int(store, Q_WIN_FOLLOWS_THROWN_GAMES, PARAMS(INT("game", game)));
}

void store_summarise_game(Store *store, const GameRecord *record) {
    const Game *game = &record->game;
    bool won = game->state == GAME_WON;
    BoardText board = board_text(game->board);
    /* The game comes after the player's others, even if the clock was once ahead. */
    Millis last = query_int(store, Q_LAST_ENDED, PARAMS(INT("player", record->player_id)));
    Millis order = MAX(record->ended, last + 1);
    if (order != record->ended)
        query_run(store, Q_COUNTED_AT_SAVE, PARAMS(INT("game", record->id), INT("order", order)));
    bool scores = won && !store_win_follows_thrown_games(store, record->id);
    const Param *params =
        PARAMS(INT("player", record->player_id), TEXT("board", board.text), INT("game", record->id),
               INT("won", won), INT("won_in", won ? game->move_count : 0),
               INT("points", scores ? game_points(game) : 0), INT("started", record->started),
               INT("ended", record->ended), INT("order", order), INT("window", RANKING_WINDOW));
    query_run(store, Q_OUTCOME_ADD, params);
    query_run(store, Q_STREAK_ADD, params);
    query_run(store, Q_RANKING_ADD, params);
    if (scores)
        add_bests(store, record);
}

void store_summarise_skill(Store *store, Id player, Board board) {
    query_run(store, Q_RANKING_RENEW,
              PARAMS(INT("player", player), TEXT("board", board_text(board).text),
                     INT("window", RANKING_WINDOW)));
}

#define LEADERBOARD_AT(mark)                                                                       \
    PARAMS(TEXT("board", (mark)->board), TEXT("leaderboard", (mark)->leaderboard),                 \
           INT("period", (mark)->period))

bool store_recount_next_tallies(Store *store, LeaderboardMark *mark) {
    Rows next = query_rows(store, Q_LEADERBOARD_AFTER, LEADERBOARD_AT(mark));
    if (!rows_next(&next))
        return false;
    const char *board = rows_text(&next, "board");
    const char *leaderboard = rows_text(&next, "leaderboard");
    if (strlen(board) >= sizeof mark->board || strlen(leaderboard) >= sizeof mark->leaderboard) {
        query_report_damage(store, leaderboard);
        return false;
    }
    *mark = (LeaderboardMark){.period = rows_int(&next, "period")};
    memcpy(mark->board, board, strlen(board));
    memcpy(mark->leaderboard, leaderboard, strlen(leaderboard));
    query_run(store, Q_TALLIES_CLEAR, LEADERBOARD_AT(mark));
    query_run(store, Q_TALLIES_FILL, LEADERBOARD_AT(mark));
    return true;
}

void store_recount_board_totals(Store *store) {
    query_run(store, Q_TOTALS_CLEAR, NO_PARAMS);
    query_run(store, Q_TOTALS_FILL, NO_PARAMS);
}

bool store_recount_next_challenge(Store *store, Id *challenge) {
    *challenge = query_int(store, Q_CHALLENGE_AFTER, PARAMS(INT("id", *challenge)));
    query_run(store, Q_ENTRY_TALLIES_CLEAR, PARAMS(INT("id", *challenge)));
    query_run(store, Q_ENTRY_TALLIES_FILL, PARAMS(INT("id", *challenge)));
    return *challenge != 0;
}

bool store_totals_are_sound(Store *store) {
    return !query_int(store, Q_TOTALS_DIFFER, NO_PARAMS);
}

bool store_tallies_are_sound(Store *store) {
    return !query_int(store, Q_TALLIES_DIFFER, NO_PARAMS);
}

/* ---- Afresh ---- */

/* A finished ranked game. */
typedef struct {
    Id game;
    Millis started;
    Millis ended;
    Millis moment;  /* by which a player's games are put in order */
    int64_t points; /* 0 unless it can be a high score */
    Date date;
    uint8_t won_in; /* guesses, or 0 if it was not won */
} Result;

typedef struct {
    Result *items;
    size_t count;
} Results;

/* One pass over a player's games. Each summary that it finds is stored, or only looked for. */
typedef struct {
    Store *store;
    Id player;
    bool is_check;
    const char *board; /* "" for all boards together */
    int64_t rows;
    int64_t rows_missing;
} Pass;

static void give(Pass *pass, Query put, Query is_kept, const Param params[]) {
    pass->rows++;
    if (pass->is_check)
        pass->rows_missing += !query_int(pass->store, is_kept, params);
    else
        query_run(pass->store, put, params);
}

static void give_outcomes(Pass *pass, Results results) {
    int64_t games[TRIES_MAX + 1] = {0};
    int64_t points[TRIES_MAX + 1] = {0};
    for (const Result *result = results.items; result < results.items + results.count; result++) {
        games[result->won_in]++;
        points[result->won_in] = MAX(points[result->won_in], result->points);
    }
    for (int won_in = 0; won_in <= TRIES_MAX; won_in++)
        if (games[won_in])
            give(pass, Q_OUTCOME_PUT, Q_OUTCOME_IS_KEPT,
                 PARAMS(INT("player", pass->player), TEXT("board", pass->board),
                        INT("won_in", won_in), INT("games", games[won_in]),
                        INT("points", points[won_in])));
}

/* The results are in order. */
static void give_streak(Pass *pass, Results results) {
    int64_t current = 0;
    int64_t best = 0;
    for (size_t i = 0; i < results.count; i++) {
        current = results.items[i].won_in ? current + 1 : 0;
        best = MAX(best, current);
    }
    give(pass, Q_STREAK_PUT, Q_STREAK_IS_KEPT,
         PARAMS(INT("player", pass->player), TEXT("board", pass->board), INT("current", current),
                INT("best", best), INT("order", results.items[results.count - 1].moment)));
}

/* The results are in order. */
static void give_ranking(Pass *pass, Results results) {
    const Result *latest = &results.items[results.count - 1];
    const Param *params = PARAMS(INT("player", pass->player), TEXT("board", pass->board),
                                 INT("game", latest->game), INT("started", latest->started),
                                 INT("ended", latest->ended), INT("window", RANKING_WINDOW));
    give(pass, Q_RANKING_ADD, Q_RANKING_IS_KEPT, params);
}

static int by_order(const void *a, const void *b) {
    const Result *first = a;
    const Result *second = b;
    if (first->moment != second->moment)
        return first->moment < second->moment ? -1 : 1;
    return (first->game > second->game) - (first->game < second->game);
}

static int by_date(const void *a, const void *b) {
    const Result *first = a;
    const Result *second = b;
    return (first->date > second->date) - (first->date < second->date);
}

/* The most points, and of equals the first to get them. */
static bool is_better(const Result *result, const Result *best) {
    if (!result->points || !best)
        return result->points > 0;
    return result->points != best->points ? result->points > best->points
                                          : by_order(result, best) < 0;
}

/* The results are by date, so those of each period stand together. */
static void give_bests(Pass *pass, Results results, Period period) {
    for (size_t i = 0; i < results.count;) {
        Date start = period_start(period, results.items[i].date);
        const Result *best = NULL;
        for (; i < results.count && period_start(period, results.items[i].date) == start; i++)
            if (is_better(&results.items[i], best))
                best = &results.items[i];
        if (best)
            give(pass, Q_BEST_PUT, Q_BEST_IS_KEPT,
                 PARAMS(INT("player", pass->player), TEXT("board", pass->board),
                        TEXT("leaderboard", PERIOD_NAMES[period]), INT("period", start),
                        INT("points", best->points), INT("ended", best->ended),
                        INT("game", best->game)));
    }
}

static void give_board(Pass *pass, Results results) {
    give_outcomes(pass, results);
    give_streak(pass, results);
    give_ranking(pass, results);
    qsort(results.items, results.count, sizeof(Result), by_date);
    for (Period period = 0; period < PERIOD_COUNT; period++)
        give_bests(pass, results, period);
}

static Result read_result(Rows *row, Zone *zone) {
    /* A damaged game may have any number of guesses, and is for `admin check` to report. */
    int64_t guesses = MIN(MAX(rows_int(row, "guesses"), 1), TRIES_MAX);
    Result result = {.game = rows_int(row, "id"),
                     .won_in = rows_int(row, "won") ? (uint8_t)guesses : 0,
                     .points = rows_int(row, "points"),
                     .started = rows_int(row, "started"),
                     .ended = rows_int(row, "ended"),
                     .moment = rows_int(row, "moment")};
    result.date = zone_date(zone, result.started);
    return result;
}

static void give_all(Pass *pass) {
    Zone *zone = store_zone(pass->store);
    Rows rows = query_rows(pass->store, Q_RESULTS, PARAMS(INT("player", pass->player)));
    Results all = {0};
    for (bool more = rows_next(&rows); more;) {
        pass->board = rows_text(&rows, "board");
        size_t first = all.count;
        do {
            all.items = arena_grow(all.items, all.count, sizeof(Result));
            all.items[all.count++] = read_result(&rows, zone);
            more = rows_next(&rows);
        } while (more && strcmp(rows_text(&rows, "board"), pass->board) == 0);
        give_board(pass, (Results){all.items + first, all.count - first});
    }
    if (!all.count)
        return;
    pass->board = "";
    qsort(all.items, all.count, sizeof(Result), by_order);
    give_streak(pass, all);
}

void store_summarise_player(Store *store, Id player) {
    static const Query CLEARINGS[] = {Q_OUTCOMES_CLEAR, Q_STREAKS_CLEAR, Q_LEADERBOARD_ROWS_CLEAR};
    for (size_t i = 0; i < COUNT(CLEARINGS); i++)
        query_run(store, CLEARINGS[i], PARAMS(INT("player", player)));
    give_all(&(Pass){.store = store, .player = player});
}

bool store_summaries_are_sound(Store *store, Id player) {
    Pass pass = {.store = store, .player = player, .is_check = true};
    give_all(&pass);
    int64_t kept = query_int(store, Q_SUMMARIES_KEPT, PARAMS(INT("player", player)));
    return !pass.rows_missing && kept == pass.rows;
}
