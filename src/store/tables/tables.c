#include "mastermind/store/tables.h"

#include <float.h>

#include "mastermind/base/arena.h"
#include "mastermind/store/settings.h"
#include "store/values.h"

/* What one query on a ladder needs beside the ladder. */
typedef struct {
    Id player;
    double sort_key;
    Millis since;
} Focus;

static Rows query_ladder(Store *store, Query name, const Ladder *ladder, Focus focus) {
    const char *const names[] = {[LADDER_SCORES] = PERIOD_NAMES[ladder->period],
                                 [LADDER_RANKING] = "ranking",
                                 [LADDER_STRENGTH] = "strength"};
    return query_rows(
        store, name,
        PARAMS(TEXT("board", board_text(ladder->board).text), TEXT("ladder", names[ladder->kind]),
               INT("period",
                   ladder->kind == LADDER_SCORES ? period_start(ladder->period, ladder->today) : 0),
               INT("bots", ladder->bots), TEXT("group_key", values_group_key(ladder->group)),
               INT("player", focus.player), REAL("sort_key", focus.sort_key),
               INT("since", focus.since)));
}

static Rung read_rung(Rows *row, int64_t rank) {
    return (Rung){.rank = rank,
                  .player_id = rows_int(row, "player_id"),
                  .player = rows_text(row, "name"),
                  .game_id = rows_int(row, "game_id"),
                  .points = rows_int(row, "points"),
                  .guesses = rows_int(row, "guesses"),
                  .ms = rows_int(row, "ms"),
                  .games = rows_int(row, "games"),
                  .total_guesses = rows_int(row, "total_guesses")};
}

static int64_t players_ahead(Store *store, const Ladder *ladder, Focus focus) {
    /* Tallies are of whole ladders. Those who have played in a period are counted one by one. */
    Rows row =
        query_ladder(store, focus.since ? Q_PLAYERS_AHEAD_SINCE : Q_PLAYERS_AHEAD, ladder, focus);
    return rows_next(&row) ? rows_int(&row, "players") : 0;
}

static Rung own_rung(Store *store, const Ladder *ladder, Focus focus) {
    Rows row = query_ladder(store, Q_RUNG, ladder, focus);
    if (!rows_next(&row))
        return (Rung){0};
    focus.sort_key = rows_real(&row, "sort_key");
    return read_rung(&row, 1 + players_ahead(store, ladder, focus));
}

/* Reads down the ladder until it has `limit` rungs and has met `sought`, unless that is 0. */
static LadderPage climb_down(Rows rows, size_t limit, Id sought) {
    LadderPage page = {0};
    int64_t rank = 0;
    double key_above = 0;
    for (int64_t place = 1; (page.count < limit || sought) && rows_next(&rows); place++) {
        double key = rows_real(&rows, "sort_key");
        rank = place > 1 && key == key_above ? rank : place;
        key_above = key;
        if (page.count < limit) {
            page.top = arena_grow(page.top, page.count, sizeof *page.top);
            page.top[page.count++] = read_rung(&rows, rank);
        }
        if (rows_int(&rows, "player_id") == sought) {
            page.own = read_rung(&rows, rank);
            sought = 0;
        }
    }
    return page;
}

LadderPage store_ladder(Store *store, const Ladder *ladder, size_t limit, Id player) {
    Focus focus = {.player = player};
    if (ladder->kind != LADDER_SCORES && ladder->period != PERIOD_ALL)
        focus.since =
            zone_moment(store_zone(store), period_start(ladder->period, ladder->today), 0);
    if (ladder->group)
        return climb_down(query_ladder(store, Q_LADDER_OF_GROUP, ladder, focus), limit, player);
    LadderPage page = {0};
    if (limit)
        page = climb_down(query_ladder(store, Q_LADDER, ladder, focus), limit, 0);
    if (player)
        page.own = own_rung(store, ladder, focus);
    return page;
}

int64_t store_ladder_size(Store *store, const Ladder *ladder) {
    return players_ahead(store, ladder, (Focus){.sort_key = DBL_MAX});
}

Stats store_stats(Store *store, Id player, const Board *board) {
    BoardText name = board ? board_text(*board) : (BoardText){""};
    const Param *params =
        PARAMS(INT("player", player), TEXT("board", name.text), INT("window", RANKING_WINDOW));
    Stats stats = {.recent = query_json(store, Q_RECENT_RESULTS, params)};
    for (Rows rows = query_rows(store, Q_OUTCOMES, params); rows_next(&rows);) {
        int64_t won_in = rows_int(&rows, "won_in");
        stats.played += rows_int(&rows, "games");
        if (won_in >= 1 && won_in <= TRIES_MAX)
            stats.wins_in[won_in - 1] += rows_int(&rows, "games");
        stats.best_points = MAX(stats.best_points, rows_int(&rows, "best_points"));
    }
    Rows streak = query_rows(store, Q_STREAK, params);
    if (rows_next(&streak)) {
        stats.streak = rows_int(&streak, "current");
        stats.best_streak = rows_int(&streak, "best");
    }
    return stats;
}

json_t *store_boards(Store *store, bool bots) {
    return query_json(store, Q_BOARDS, PARAMS(INT("bots", bots)));
}

json_t *store_players(Store *store, bool bots, const char *group, int64_t limit, Millis now) {
    return query_json(store, Q_PLAYERS,
                      PARAMS(INT("bots", bots), TEXT("group_key", values_group_key(group)),
                             INT("limit", limit), INT("since", now - PLAYING_NOW),
                             INT("lag", STIRRED_LAG)));
}

json_t *store_overtakers(Store *store, Id player, Millis since, Millis now) {
    return query_json(store, Q_OVERTAKERS,
                      PARAMS(INT("player", player), INT("since", since), INT("now", now)));
}
