#include "mastermind/club/tables/tables.h"

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/tables/ladders.h"
#include "club/tables/ranks.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/store/tables.h"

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
