/* Reading leaderboards and statistics. They come from summary rows, so their cost does not grow
 * with the club. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "store/internal.h"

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

/* ---- Other records ---- */

json_t *store_rounds_record(Store *store, Id player, GameKind kind) {
    return json_array_get(
        query_json(store, Q_ROUNDS_RECORD,
                   PARAMS(INT("player", player), TEXT("kind", GAME_KIND_NAMES[kind]))),
        0);
}

json_t *store_duel_records(Store *store, Id player) {
    return query_json(store, Q_DUEL_RECORDS, PARAMS(INT("player", player)));
}

json_t *store_daily_calendar(Store *store, Id player, Date from, Date to) {
    return query_json(store, Q_DAILY_CALENDAR,
                      PARAMS(INT("player", player), INT("from", from), INT("to", to)));
}

json_t *store_daily_mean(Store *store, Id daily, bool bots) {
    return json_array_get(
        query_json(store, Q_CHALLENGE_MEAN, PARAMS(INT("id", daily), INT("bots", bots))), 0);
}

bool store_most_played_board(Store *store, Id player, Board *board) {
    Rows row = query_rows(store, Q_MOST_PLAYED_BOARD, PARAMS(INT("player", player)));
    if (!rows_next(&row))
        return false;
    *board = values_board(&row);
    return true;
}

/* ---- Adjusted guesses ---- */

enum { LOSS_PARTS = 1000 };

static bool read_figure(Rows *row, Figure *figure) {
    if (!rows_next(row))
        return false;
    *figure = (Figure){.game = rows_int(row, "game_id"),
                       .adjusted = (double)rows_int(row, "adjusted") / FIGURE_PARTS,
                       .ignored = (uint8_t)rows_int(row, "ignored")};
    char *rest = arena_copy(rows_text(row, "losses"));
    int64_t loss = 0;
    while (rest && figure->move_count < TRIES_MAX &&
           text_to_number(strsep(&rest, " "), 0, INT32_MAX, &loss))
        figure->losses[figure->move_count++] = (double)loss / LOSS_PARTS;
    return true;
}

bool store_figure(Store *store, Id game, Figure *figure) {
    Rows row = query_rows(store, Q_FIGURE, PARAMS(INT("game", game)));
    return read_figure(&row, figure);
}

void store_save_figure(Store *store, const Figure *figure) {
    const char *losses = "";
    for (size_t i = 0; i < figure->move_count; i++)
        losses = arena_printf("%s%ld ", losses, lround(figure->losses[i] * LOSS_PARTS));
    query_run(store, Q_FIGURE_SAVE,
              PARAMS(INT("game", figure->game),
                     INT("adjusted", llround(figure->adjusted * FIGURE_PARTS)),
                     INT("ignored", figure->ignored), TEXT("losses", losses)));
}

Id store_game_with_figure_from(Store *store, Id game) {
    return query_int(store, Q_FIGURE_FROM, PARAMS(INT("game", game)));
}

Ids store_games_without_figures(Store *store, Id player, Board board, int64_t limit) {
    return query_ids(
        store, Q_GAMES_WITHOUT_FIGURES,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
}

Figures store_latest_figures(Store *store, Id player, Board board, int64_t limit) {
    Rows rows = query_rows(
        store, Q_LATEST_FIGURES,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
    Figures all = {0};
    for (Figure figure; read_figure(&rows, &figure);) {
        all.items = arena_grow(all.items, all.count, sizeof figure);
        all.items[all.count++] = figure;
    }
    return all;
}

Ids store_strengths_due(Store *store, const Ladder *ladder) {
    return query_ids(store, Q_STRENGTHS_DUE,
                     PARAMS(TEXT("board", board_text(ladder->board).text),
                            INT("bots", ladder->bots),
                            TEXT("group_key", values_group_key(ladder->group))));
}

bool store_strength_is_due(Store *store, Id player, Board board) {
    return query_int(store, Q_STRENGTH_IS_DUE,
                     PARAMS(INT("player", player), TEXT("board", board_text(board).text)));
}
