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

enum { LADDER_ROWS = 10 };

static json_t *rung_to_json(const Rung *rung, LadderKind kind) {
    json_t *row = json_pack("{s:I, s:s}", "rank", (json_int_t)rung->rank, "player", rung->player);
    if (kind == LADDER_SCORES) {
        field_set(row, "points", json_integer(rung->points));
        field_set(row, "guesses", json_integer(rung->guesses));
        field_set(row, "seconds", json_integer(rung->ms / SECOND));
        return field_set(row, "game_id", json_integer(rung->game_id));
    }
    double mean = (double)rung->total_guesses / (double)rung->games;
    if (kind == LADDER_RANKING)
        field_set(row, "mean", json_real(mean));
    else
        field_set(row, "adjusted", json_real(round(mean) / FIGURE_PARTS));
    field_set(row, "games", json_integer(rung->games));
    return field_set(row, "provisional", json_boolean(rung->games < RANKING_WINDOW));
}

json_t *ladder_strength_of(Request *request, Id player, bool bot, Board board) {
    Ladder ladder = {.board = board, .kind = LADDER_STRENGTH, .period = PERIOD_ALL, .bots = bot};
    Rung own = store_ladder(request->store, &ladder, 0, player).own;
    if (!own.rank)
        return NULL;
    return field_set(rung_to_json(&own, LADDER_STRENGTH), "among",
                     json_integer(store_ladder_size(request->store, &ladder)));
}

static bool read_ladder(Request *request, TableRequest asked, LadderKind kind, Ladder *ladder) {
    *ladder = (Ladder){.kind = kind, .bots = asked.bots, .group = asked.group};
    size_t period = PERIOD_ALL;
    if (!argument_limit(request->error, asked.limit) ||
        !argument_board_or_saved(request, asked.board, &ladder->board) ||
        !lookup_group(request, &ladder->group) ||
        (asked.period &&
         !argument_keyword(request->error, asked.period, KEYWORDS(PERIOD_NAMES), &period)))
        return false;
    ladder->period = (Period)period;
    ladder->today = period == PERIOD_ALL ? 0 : daily_today(request);
    return true;
}

/* The viewer's own place comes first, since it is the one that they look for. */
static void gather_what_is_due(Request *request, Board board, Ids due, Reckoning *reckoning) {
    for (size_t i = 0; i < due.count; i++)
        if (due.items[i] == request->me.id)
            reckoning_add_player(request, reckoning, request->me.id, board, RANKING_WINDOW);
    for (size_t i = 0; i < due.count && reckoning_has_room(reckoning); i++)
        if (due.items[i] != request->me.id)
            reckoning_add_player(request, reckoning, due.items[i], board, RANKING_WINDOW);
}

/* In a read transaction: works out some of the strengths that are due, and returns how many players
 * are still to come. If any were due, the transaction is a new one. */
static size_t ladder_catch_up(Request *request, const Ladder *ladder) {
    Ids due = store_strengths_due(request->store, ladder);
    if (!due.count)
        return 0;
    Reckoning reckoning = {0};
    gather_what_is_due(request, ladder->board, due, &reckoning);
    action_end(request);
    reckoning_settle(request, &reckoning);
    action_begin_read(request);
    return store_strengths_due(request->store, ladder).count;
}

/* Outside a transaction. */
static json_t *ladder_reply(Request *request, TableRequest asked, LadderKind kind) {
    Ladder ladder;
    action_begin_read(request);
    if (!read_ladder(request, asked, kind, &ladder))
        return action_finish(request, NULL);
    size_t pending = kind == LADDER_STRENGTH ? ladder_catch_up(request, &ladder) : 0;
    LadderPage page = store_ladder(
        request->store, &ladder, (size_t)(asked.limit ? asked.limit : LADDER_ROWS), request->me.id);

    json_t *rows = json_array();
    for (size_t i = 0; i < page.count; i++)
        json_array_append(rows, rung_to_json(&page.top[i], kind));
    json_t *reply =
        json_pack("{s:s, s:s, s:s?, s:b, s:o, s:o?}", "board", board_text(ladder.board).text,
                  "period", PERIOD_NAMES[ladder.period], "group", ladder.group, "bots", ladder.bots,
                  "rows", rows, "me", page.own.rank ? rung_to_json(&page.own, kind) : NULL);
    if (kind == LADDER_STRENGTH)
        field_set(reply, "pending", json_integer((int64_t)pending));
    return action_finish(request, ranks_with_league(request, reply, ladder.bots));
}

/* ---- The commands ---- */

enum { NO_LIMIT = -1 };

json_t *club_scores(Request *request, TableRequest asked) {
    return ladder_reply(request, asked, LADDER_SCORES);
}

json_t *club_ranking(Request *request, TableRequest asked) {
    return ladder_reply(request, asked, LADDER_RANKING);
}

json_t *club_strength(Request *request, TableRequest asked) {
    return ladder_reply(request, asked, LADDER_STRENGTH);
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
