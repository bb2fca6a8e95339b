/* The high scores, the ranking and the lists of boards and players. */
#include <math.h>

#include "club/internal.h"

/* ---- Ranks ---- */

json_t *ranks_with_league(const Request *request, json_t *reply, bool bots) {
    field_set(reply, "bots", json_boolean(bots));
    return field_set(reply, "me_among_bots", json_boolean(request->me.bot && !bots));
}

json_t *ranks_with_top_rows(Request *request, json_t *reply, const json_t *rows, int64_t limit) {
    argument_limit(request->error, limit);
    json_t *top = json_array();
    json_t *own = NULL;
    FOR_EACH_JSON (row, rows) {
        if (!limit || (int64_t)row_index < limit)
            json_array_append(top, row);
        if (request->me.id && field_is(row, "player", request->me.name))
            own = row;
    }
    return field_set(field_set(reply, "rows", top), "me", own);
}

/* ---- A board's leaderboards ---- */

enum { LEADERBOARD_ROWS = 10 };

static json_t *row_to_json(const LeaderboardRow *place, LeaderboardKind kind) {
    json_t *row = json_pack("{s:I, s:s}", "rank", (json_int_t)place->rank, "player", place->player);
    if (kind == LEADERBOARD_SCORES) {
        field_set(row, "points", json_integer(place->points));
        field_set(row, "guesses", json_integer(place->guesses));
        field_set(row, "seconds", json_integer(place->ms / SECOND));
        return field_set(row, "game_id", json_integer(place->game_id));
    }
    field_set(row, "skill", place->is_pending ? NULL : json_rounded(place->skill, 1));
    field_set(row, "adjusted", place->is_pending ? NULL : json_rounded(place->adjusted, 6));
    field_set(row, "mean", json_real((double)place->total_guesses / (double)place->games));
    field_set(row, "games", json_integer(place->games));
    field_set(row, "games_needed", json_integer(RANKING_WINDOW - place->games));
    return field_set(row, "provisional", json_boolean(place->games < RANKING_WINDOW));
}

json_t *leaderboard_place_of(Request *request, Id player, bool bot, Board board) {
    Leaderboard leaderboard = {
        .board = board, .kind = LEADERBOARD_RANKING, .period = PERIOD_ALL, .bots = bot};
    LeaderboardRow own = store_leaderboard(request->store, &leaderboard, 0, player).own;
    if (!own.rank || own.is_pending)
        return NULL;
    return field_set(row_to_json(&own, LEADERBOARD_RANKING), "among",
                     json_integer(store_leaderboard_size(request->store, &leaderboard)));
}

static bool read_leaderboard(Request *request, TableRequest asked, LeaderboardKind kind,
                             Leaderboard *leaderboard) {
    *leaderboard = (Leaderboard){.kind = kind, .bots = asked.bots, .group = asked.group};
    size_t period = PERIOD_ALL;
    if (!argument_limit(request->error, asked.limit) ||
        !argument_board_or_saved(request, asked.board, &leaderboard->board) ||
        !lookup_group(request, &leaderboard->group) ||
        (asked.period &&
         !argument_keyword(request->error, asked.period, KEYWORDS(PERIOD_NAMES), &period)))
        return false;
    if (!asked.board && request->session->board_played.pegs)
        leaderboard->board = request->session->board_played;
    leaderboard->period = (Period)period;
    leaderboard->today = period == PERIOD_ALL ? 0 : daily_today(request);
    return true;
}

/* The viewer's own place comes first, since it is the one that they look for. */
static void gather_what_is_due(Request *request, Board board, Ids due, AdjustmentBatch *batch) {
    for (size_t i = 0; i < due.count; i++)
        if (due.items[i] == request->me.id)
            adjustment_batch_add_player(request, batch, request->me.id, board, RANKING_WINDOW);
    for (size_t i = 0; i < due.count && adjustment_batch_has_room(batch); i++)
        if (due.items[i] != request->me.id)
            adjustment_batch_add_player(request, batch, due.items[i], board, RANKING_WINDOW);
}

/* In a read transaction: works out some of the skills that are due, and returns how many players
 * are still to come. If any were due, the transaction is a new one. */
static size_t leaderboard_catch_up(Request *request, const Leaderboard *leaderboard) {
    Ids due = store_skills_due(request->store, leaderboard);
    if (!due.count)
        return 0;
    AdjustmentBatch batch = {0};
    gather_what_is_due(request, leaderboard->board, due, &batch);
    action_end(request);
    adjustment_batch_run(request, &batch);
    action_begin_read(request);
    return store_skills_due(request->store, leaderboard).count;
}

/* Outside a transaction. */
static json_t *leaderboard_reply(Request *request, TableRequest asked, LeaderboardKind kind) {
    Leaderboard leaderboard;
    action_begin_read(request);
    if (!read_leaderboard(request, asked, kind, &leaderboard))
        return action_finish(request, NULL);
    size_t pending = kind == LEADERBOARD_RANKING ? leaderboard_catch_up(request, &leaderboard) : 0;
    LeaderboardPage page =
        store_leaderboard(request->store, &leaderboard,
                          (size_t)(asked.limit ? asked.limit : LEADERBOARD_ROWS), request->me.id);

    json_t *rows = json_array();
    for (size_t i = 0; i < page.count; i++)
        json_array_append(rows, row_to_json(&page.top[i], kind));
    json_t *reply = json_pack(
        "{s:s, s:s, s:s?, s:b, s:o, s:o?}", "board", board_text(leaderboard.board).text, "period",
        PERIOD_NAMES[leaderboard.period], "group", leaderboard.group, "bots", leaderboard.bots,
        "rows", rows, "me", page.own.rank ? row_to_json(&page.own, kind) : NULL);
    if (kind == LEADERBOARD_RANKING)
        field_set(reply, "pending", json_integer((int64_t)pending));
    return action_finish(request, ranks_with_league(request, reply, leaderboard.bots));
}

/* ---- The commands ---- */

enum { NO_LIMIT = -1 };

json_t *club_scores(Request *request, TableRequest asked) {
    return leaderboard_reply(request, asked, LEADERBOARD_SCORES);
}

json_t *club_ranking(Request *request, TableRequest asked) {
    return leaderboard_reply(request, asked, LEADERBOARD_RANKING);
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
    json_t *rows = store_players(request->store, asked.bots, group,
                                 asked.limit ? asked.limit : NO_LIMIT, request->now);
    return action_finish(request, ranks_with_league(request, field_wrap("rows", rows), asked.bots));
}

json_t *club_groups(Request *request) {
    club_admit(request);
    action_begin_read(request);
    return action_finish(request, store_group_names(request->store));
}
