/* Reading leaderboards and statistics. They come from summary rows, so their cost does not grow
 * with the club. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "store/internal.h"

/* What one query on a leaderboard needs beside the leaderboard. */
typedef struct {
    Id player;
    double sort_key;
    Millis since;
} Focus;

static Rows query_leaderboard(Store *store, Query name, const Leaderboard *leaderboard,
                              Focus focus) {
    const char *name_of_table =
        leaderboard->kind == LEADERBOARD_SCORES ? PERIOD_NAMES[leaderboard->period] : "ranking";
    return query_rows(
        store, name,
        PARAMS(TEXT("board", board_text(leaderboard->board).text),
               TEXT("leaderboard", name_of_table),
               INT("period", leaderboard->kind == LEADERBOARD_SCORES
                                 ? period_start(leaderboard->period, leaderboard->today)
                                 : 0),
               INT("bots", leaderboard->bots),
               TEXT("group_key", values_group_key(leaderboard->group)), INT("player", focus.player),
               REAL("sort_key", focus.sort_key), INT("since", focus.since)));
}

static LeaderboardRow read_row(Rows *row, int64_t rank) {
    return (LeaderboardRow){.rank = rank,
                            .player_id = rows_int(row, "player_id"),
                            .player = rows_text(row, "name"),
                            .game_id = rows_int(row, "game_id"),
                            .points = rows_int(row, "points"),
                            .guesses = rows_int(row, "guesses"),
                            .ms = rows_int(row, "ms"),
                            .games = rows_int(row, "games"),
                            .total_guesses = rows_int(row, "total_guesses"),
                            .is_pending = rows_int(row, "is_pending"),
                            .skill = rows_real(row, "skill")};
}

static int64_t players_ahead(Store *store, const Leaderboard *leaderboard, Focus focus) {
    /* Tallies are of whole leaderboards. Those who have played in a period are counted one by one.
     */
    Rows row = query_leaderboard(store, focus.since ? Q_PLAYERS_AHEAD_SINCE : Q_PLAYERS_AHEAD,
                                 leaderboard, focus);
    return rows_next(&row) ? rows_int(&row, "players") : 0;
}

static LeaderboardRow own_row(Store *store, const Leaderboard *leaderboard, Focus focus) {
    Rows row = query_leaderboard(store, Q_LEADERBOARD_ROW, leaderboard, focus);
    if (!rows_next(&row))
        return (LeaderboardRow){0};
    focus.sort_key = rows_real(&row, "sort_key");
    return read_row(&row, 1 + players_ahead(store, leaderboard, focus));
}

/* Reads down the leaderboard until it has `limit` rows and has met `sought`, unless that is 0. */
static LeaderboardPage read_top(Rows rows, size_t limit, Id sought) {
    LeaderboardPage page = {0};
    int64_t rank = 0;
    double key_above = 0;
    for (int64_t place = 1; (page.count < limit || sought) && rows_next(&rows); place++) {
        double key = rows_real(&rows, "sort_key");
        rank = place > 1 && key == key_above ? rank : place;
        key_above = key;
        if (page.count < limit) {
            page.top = arena_grow(page.top, page.count, sizeof *page.top);
            page.top[page.count++] = read_row(&rows, rank);
        }
        if (rows_int(&rows, "player_id") == sought) {
            page.own = read_row(&rows, rank);
            sought = 0;
        }
    }
    return page;
}

static LeaderboardPage read_page(Store *store, const Leaderboard *leaderboard, size_t limit,
                                 Id player) {
    Focus focus = {.player = player};
    if (leaderboard->kind != LEADERBOARD_SCORES && leaderboard->period != PERIOD_ALL)
        focus.since = zone_moment(store_zone(store),
                                  period_start(leaderboard->period, leaderboard->today), 0);
    if (leaderboard->group)
        return read_top(query_leaderboard(store, Q_LEADERBOARD_OF_GROUP, leaderboard, focus), limit,
                        player);
    LeaderboardPage page = {0};
    if (limit)
        page = read_top(query_leaderboard(store, Q_LEADERBOARD, leaderboard, focus), limit, 0);
    if (player)
        page.own = own_row(store, leaderboard, focus);
    return page;
}

static void add_adjusted(Store *store, Board board, LeaderboardRow *row) {
    Rows mean =
        query_rows(store, Q_ADJUSTED_MEAN,
                   PARAMS(INT("player", row->player_id), TEXT("board", board_text(board).text),
                          INT("window", RANKING_WINDOW)));
    row->adjusted = rows_next(&mean) ? rows_real(&mean, "adjusted") / ADJUSTMENT_PARTS : 0;
}

LeaderboardPage store_leaderboard(Store *store, const Leaderboard *leaderboard, size_t limit,
                                  Id player) {
    LeaderboardPage page = read_page(store, leaderboard, limit, player);
    if (leaderboard->kind != LEADERBOARD_RANKING)
        return page;
    for (size_t i = 0; i < page.count; i++)
        add_adjusted(store, leaderboard->board, &page.top[i]);
    add_adjusted(store, leaderboard->board, &page.own);
    return page;
}

int64_t store_leaderboard_size(Store *store, const Leaderboard *leaderboard) {
    return players_ahead(store, leaderboard, (Focus){.sort_key = DBL_MAX});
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

static bool read_adjustment(Rows *row, AdjustedGuesses *adjustment) {
    if (!rows_next(row))
        return false;
    *adjustment =
        (AdjustedGuesses){.game = rows_int(row, "game_id"),
                          .adjusted = (double)rows_int(row, "adjusted") / ADJUSTMENT_PARTS,
                          .skill = (uint8_t)rows_int(row, "skill"),
                          .ignored = (uint8_t)rows_int(row, "ignored")};
    char *rest = arena_copy(rows_text(row, "losses"));
    int64_t loss = 0;
    while (rest && adjustment->move_count < TRIES_MAX &&
           text_to_number(strsep(&rest, " "), 0, INT32_MAX, &loss))
        adjustment->losses[adjustment->move_count++] = (double)loss / LOSS_PARTS;
    return true;
}

bool store_adjustment(Store *store, Id game, AdjustedGuesses *adjustment) {
    Rows row = query_rows(store, Q_ADJUSTMENT, PARAMS(INT("game", game)));
    return read_adjustment(&row, adjustment);
}

void store_save_adjustment(Store *store, const AdjustedGuesses *adjustment) {
    const char *losses = "";
    for (size_t i = 0; i < adjustment->move_count; i++)
        losses = arena_printf("%s%ld ", losses, lround(adjustment->losses[i] * LOSS_PARTS));
    query_run(store, Q_ADJUSTMENT_SAVE,
              PARAMS(INT("game", adjustment->game),
                     INT("adjusted", llround(adjustment->adjusted * ADJUSTMENT_PARTS)),
                     INT("ignored", adjustment->ignored), TEXT("losses", losses)));
}

Id store_game_with_adjustment_from(Store *store, Id game) {
    return query_int(store, Q_ADJUSTMENT_FROM, PARAMS(INT("game", game)));
}

Ids store_games_without_adjustments(Store *store, Id player, Board board, int64_t limit) {
    return query_ids(
        store, Q_GAMES_WITHOUT_ADJUSTMENTS,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
}

Adjustments store_latest_adjustments(Store *store, Id player, Board board, int64_t limit) {
    Rows rows = query_rows(
        store, Q_LATEST_ADJUSTMENTS,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
    Adjustments all = {0};
    for (AdjustedGuesses adjustment; read_adjustment(&rows, &adjustment);) {
        all.items = arena_grow(all.items, all.count, sizeof adjustment);
        all.items[all.count++] = adjustment;
    }
    return all;
}

Ids store_skills_due(Store *store, const Leaderboard *leaderboard) {
    return query_ids(store, Q_SKILLS_DUE,
                     PARAMS(TEXT("board", board_text(leaderboard->board).text),
                            INT("bots", leaderboard->bots),
                            TEXT("group_key", values_group_key(leaderboard->group))));
}

bool store_skill_is_due(Store *store, Id player, Board board) {
    return query_int(store, Q_SKILL_IS_DUE,
                     PARAMS(INT("player", player), TEXT("board", board_text(board).text)));
}
