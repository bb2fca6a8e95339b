#include "club/tables/ranks.h"

#include "club/arguments.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"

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
