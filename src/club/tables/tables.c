#include "mastermind/club/tables/tables.h"

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/tables/ranks.h"
#include "club/together/challenges/daily_dates.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/text.h"
#include "mastermind/store/tables.h"

enum { LADDER_ROWS = 10, HISTORY_ROWS = 20, NO_LIMIT = -1 };

static json_t *rung_to_json(const Rung *rung, bool ranking) {
    json_t *row = json_pack("{s:I, s:s}", "rank", (json_int_t)rung->rank, "player", rung->player);
    if (ranking) {
        field_set(row, "mean", json_real((double)rung->total_guesses / (double)rung->games));
        field_set(row, "games", json_integer(rung->games));
        return field_set(row, "provisional", json_boolean(rung->games < RANKING_WINDOW));
    }
    field_set(row, "points", json_integer(rung->points));
    field_set(row, "guesses", json_integer(rung->guesses));
    field_set(row, "seconds", json_integer(rung->ms / SECOND));
    return field_set(row, "game_id", json_integer(rung->game_id));
}

static json_t *ladder_reply(Request *request, TableRequest asked, bool ranking) {
    Ladder ladder = {.ranking = ranking, .bots = asked.bots, .group = asked.group};
    size_t period = PERIOD_ALL;
    if (!argument_limit(request->error, asked.limit) ||
        !argument_board_or_saved(request, asked.board, &ladder.board) ||
        !lookup_group(request, &ladder.group) ||
        (asked.period &&
         !argument_keyword(request->error, asked.period, KEYWORDS(PERIOD_NAMES), &period)))
        return NULL;
    ladder.period = (Period)period;
    ladder.today = period == PERIOD_ALL ? 0 : daily_today(request);
    LadderPage page = store_ladder(
        request->store, &ladder, (size_t)(asked.limit ? asked.limit : LADDER_ROWS), request->me.id);
    json_t *rows = json_array();
    for (size_t i = 0; i < page.count; i++)
        json_array_append(rows, rung_to_json(&page.top[i], ranking));
    json_t *reply =
        json_pack("{s:s, s:s, s:s?, s:b, s:o, s:o?}", "board", board_text(ladder.board).text,
                  "period", PERIOD_NAMES[period], "group", ladder.group, "bots", ladder.bots,
                  "rows", rows, "me", page.own.rank ? rung_to_json(&page.own, ranking) : NULL);
    return ranks_with_league(request, reply, ladder.bots);
}

json_t *club_scores(Request *request, TableRequest asked) {
    action_begin_read(request);
    return action_finish(request, ladder_reply(request, asked, false));
}

json_t *club_ranking(Request *request, TableRequest asked) {
    action_begin_read(request);
    return action_finish(request, ladder_reply(request, asked, true));
}

static json_t *find_row(const json_t *rows, const char *board) {
    FOR_EACH_JSON (row, rows)
        if (field_is(row, "board", board))
            return row;
    return NULL;
}

/* The named boards are listed even before anyone has played them. */
json_t *club_boards(Request *request, TableRequest asked) {
    action_begin_read(request);
    json_t *rows = store_boards(request->store, asked.bots);
    FOR_EACH_JSON (row, rows)
        field_set(row, "name", NULL);
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        BoardText board = board_text(named.board);
        if (!find_row(rows, board.text))
            json_array_append(rows, json_pack("{s:s, s:i}", "board", board.text, "games", 0));
        field_set(find_row(rows, board.text), "name", json_text(named.name));
    }
    return action_finish(request, field_wrap("rows", rows));
}

json_t *club_players(Request *request, TableRequest asked) {
    const char *group = asked.group;
    action_begin_read(request);
    argument_limit(request->error, asked.limit);
    lookup_group(request, &group);
    json_t *rows =
        store_players(request->store, asked.bots, group, asked.limit ? asked.limit : NO_LIMIT);
    return action_finish(request, ranks_with_league(request, field_wrap("rows", rows), asked.bots));
}

json_t *club_groups(Request *request) {
    action_begin_read(request);
    return action_finish(request, store_group_names(request->store));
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
    json_t *json = field_wrap("played", json_integer(stats->played));
    field_set(json, "won", json_integer(won));
    field_set(json, "mean", won ? json_real((double)guesses / (double)won) : NULL);
    field_set(json, "best_points", json_unless_zero(stats->best_points));
    field_set(json, "streak", json_integer(stats->streak));
    field_set(json, "best_streak", json_integer(stats->best_streak));
    field_set(json, "histogram", histogram);
    return field_set(json, "recent", stats->recent);
}

static json_t *stats_reply(Request *request, const char *name, const char *board_name) {
    Player player;
    Board board = board_default();
    if (!lookup_player(request, name, &player) ||
        (board_name && !argument_board_or_saved(request, board_name, &board)))
        return NULL;
    Stats stats = store_stats(request->store, player.id, board_name ? &board : NULL);
    json_t *json = field_set(stats_to_json(&stats, board.tries), "daily_streak",
                             json_integer(daily_streak(request, player.id)));
    BoardText full_name = board_text(board);
    return json_pack("{s:I, s:s, s:s?, s:o}", "player_id", (json_int_t)player.id, "player",
                     player.name, "board", board_name ? full_name.text : NULL, "stats", json);
}

json_t *club_stats(Request *request, const char *name, const char *board) {
    action_begin_read(request);
    return action_finish(request, stats_reply(request, name, board));
}

json_t *club_history(Request *request, const char *name, int64_t limit) {
    Player player;
    action_begin_read(request);
    argument_limit(request->error, limit);
    lookup_player(request, name, &player);
    json_t *rows = store_history(request->store, player.id, limit ? limit : HISTORY_ROWS);
    return action_finish(request, json_pack("{s:s, s:o}", "player", player.name, "rows", rows));
}
