#include "mastermind/store/upkeep/afresh.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/engine/game.h"
#include "mastermind/store/settings.h"
#include "store/connection/query.h"

/* A finished ranked game. */
typedef struct {
    Id game;
    Millis started;
    Millis ended;
    Millis moment;  /* by which a player's games are put in order */
    int64_t points; /* 0 unless it can be a high score */
    Date date;
    uint8_t won_in; /* guesses, or 0 if it was not won */
    bool has_figure;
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

/* The results are in order. A strength may be due though it has all of its figures, since they are
 * added before it is worked out. */
static void give_ranking_and_strength(Pass *pass, Results results) {
    const Result *latest = &results.items[results.count - 1];
    const Param *params = PARAMS(INT("player", pass->player), TEXT("board", pass->board),
                                 INT("game", latest->game), INT("started", latest->started),
                                 INT("ended", latest->ended), INT("window", RANKING_WINDOW));
    give(pass, Q_RANKING_ADD, Q_RANKING_IS_KEPT, params);

    bool has_figures = true;
    for (size_t back = 0; back < MIN(results.count, RANKING_WINDOW); back++)
        has_figures = has_figures && (latest - back)->has_figure;
    if (pass->is_check && query_int(pass->store, Q_STRENGTH_IS_DUE, params))
        return;
    give(pass, has_figures ? Q_STRENGTH_ADD : Q_STRENGTH_DUE_ADD, Q_STRENGTH_IS_KEPT, params);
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
                        TEXT("ladder", PERIOD_NAMES[period]), INT("period", start),
                        INT("points", best->points), INT("ended", best->ended),
                        INT("game", best->game)));
    }
}

static void give_board(Pass *pass, Results results) {
    give_outcomes(pass, results);
    give_streak(pass, results);
    give_ranking_and_strength(pass, results);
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
                     .moment = rows_int(row, "moment"),
                     .has_figure = rows_int(row, "has_figure")};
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
    static const Query CLEARINGS[] = {Q_DUES_CLEAR, Q_OUTCOMES_CLEAR, Q_STREAKS_CLEAR,
                                      Q_RUNGS_CLEAR};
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
