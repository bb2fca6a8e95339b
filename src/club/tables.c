#include "mastermind/club/tables.h"

#include "mastermind/store/tables.h"
#include "together.h"

enum { LADDER_ROWS = 10, HISTORY_ROWS = 20, NO_LIMIT = -1 };

static json_t *rung_to_json(const Rung *rung, bool ranking) {
    json_t *row = json_pack("{s:I, s:s}", "rank", (json_int_t)rung->rank, "player", rung->player);
    if (ranking) {
        with_field(row, "mean", json_real((double)rung->total_guesses / (double)rung->games));
        with_field(row, "games", json_integer(rung->games));
        return with_field(row, "provisional", json_boolean(rung->games < RANKING_WINDOW));
    }
    with_field(row, "points", json_integer(rung->points));
    with_field(row, "guesses", json_integer(rung->guesses));
    with_field(row, "seconds", json_integer(rung->ms / SECOND));
    return with_field(row, "game_id", json_integer(rung->game_id));
}

json_t *with_league(const Club *club, json_t *reply, bool bots) {
    with_field(reply, "bots", json_boolean(bots));
    return with_field(reply, "me_among_bots", json_boolean(club->me.bot && !bots));
}

static json_t *ladder_reply(Club *club, TableRequest request, bool ranking) {
    Ladder ladder = {.ranking = ranking, .bots = request.bots, .group = request.group};
    size_t period = PERIOD_ALL;
    if (!read_board(club, request.board, &ladder.board) || !find_group(club, &ladder.group) ||
        (request.period &&
         !read_keyword(club->error, request.period, PERIOD_NAMES, PERIOD_COUNT, &period)))
        return NULL;
    ladder.period = (Period)period;
    ladder.today = period == PERIOD_ALL ? 0 : today(club);
    LadderPage page = store_ladder(
        club->store, &ladder, (size_t)(request.limit ? request.limit : LADDER_ROWS), club->me.id);
    json_t *rows = json_array();
    for (size_t i = 0; i < page.count; i++)
        json_array_append(rows, rung_to_json(&page.top[i], ranking));
    json_t *reply =
        json_pack("{s:s, s:s, s:s?, s:b, s:o, s:o?}", "board", board_text(ladder.board).text,
                  "period", PERIOD_NAMES[period], "group", ladder.group, "bots", ladder.bots,
                  "rows", rows, "me", page.own.rank ? rung_to_json(&page.own, ranking) : NULL);
    return with_league(club, reply, ladder.bots);
}

json_t *club_scores(Club *club, TableRequest request) {
    begin_read(club);
    return finish(club, ladder_reply(club, request, false));
}

json_t *club_ranking(Club *club, TableRequest request) {
    begin_read(club);
    return finish(club, ladder_reply(club, request, true));
}

json_t *with_top_rows(Club *club, json_t *reply, const json_t *rows, int64_t limit) {
    json_t *top = json_array();
    json_t *own = NULL;
    FOR_EACH_JSON (row, rows) {
        if (!limit || (int64_t)row_index < limit)
            json_array_append(top, row);
        if (club->me.id && field_is(row, "player", club->me.name))
            own = row;
    }
    return with_field(with_field(reply, "rows", top), "me", own);
}

static json_t *find_row(const json_t *rows, const char *board) {
    FOR_EACH_JSON (row, rows)
        if (field_is(row, "board", board))
            return row;
    return NULL;
}

/* The named boards are listed even before anyone has played them. */
json_t *club_boards(Club *club, TableRequest request) {
    begin_read(club);
    json_t *rows = store_boards(club->store, request.bots);
    FOR_EACH_JSON (row, rows)
        with_field(row, "name", NULL);
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        BoardText board = board_text(named.board);
        if (!find_row(rows, board.text))
            json_array_append(rows, json_pack("{s:s, s:i}", "board", board.text, "games", 0));
        with_field(find_row(rows, board.text), "name", json_text(named.name));
    }
    return finish(club, wrap("rows", rows));
}

json_t *club_players(Club *club, TableRequest request) {
    const char *group = request.group;
    begin_read(club);
    find_group(club, &group);
    json_t *rows =
        store_players(club->store, request.bots, group, request.limit ? request.limit : NO_LIMIT);
    return finish(club, with_league(club, wrap("rows", rows), request.bots));
}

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
    json_t *json = wrap("played", json_integer(stats->played));
    with_field(json, "won", json_integer(won));
    with_field(json, "mean", won ? json_real((double)guesses / (double)won) : NULL);
    with_field(json, "best_points", json_unless_zero(stats->best_points));
    with_field(json, "streak", json_integer(stats->streak));
    with_field(json, "best_streak", json_integer(stats->best_streak));
    with_field(json, "histogram", histogram);
    return with_field(json, "recent", stats->recent);
}

static json_t *stats_reply(Club *club, const char *name, const char *board_name) {
    Player player;
    Board board = board_default();
    if (!find_player(club, name, &player) || (board_name && !read_board(club, board_name, &board)))
        return NULL;
    Stats stats = store_stats(club->store, player.id, board_name ? &board : NULL);
    json_t *json = with_field(stats_to_json(&stats, board.tries), "daily_streak",
                              json_integer(daily_streak(club, player.id)));
    BoardText full_name = board_text(board);
    return json_pack("{s:s, s:s?, s:o}", "player", player.name, "board",
                     board_name ? full_name.text : NULL, "stats", json);
}

json_t *club_stats(Club *club, const char *name, const char *board) {
    begin_read(club);
    return finish(club, stats_reply(club, name, board));
}

json_t *club_history(Club *club, const char *name, int64_t limit) {
    Player player;
    begin_read(club);
    find_player(club, name, &player);
    json_t *rows = store_history(club->store, player.id, limit ? limit : HISTORY_ROWS);
    return finish(club, json_pack("{s:s, s:o}", "player", player.name, "rows", rows));
}
