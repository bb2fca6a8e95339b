/* Tables, from the same columns as the shell's. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

/* Each row leads to its game or player, or by its `id` to a page of `kind`, which may be NULL. The
 * viewer's own row is marked, and added if it is below the others. */
Html grid_table(const Visit *visit, const Table *table, const json_t *reply, const char *kind);

/* Nothing unless the reply has as many rows as were asked for. */
Html grid_more(const Visit *visit, const json_t *reply, int64_t limit);

/* How many rows the query asks for, or `usual`; and a call with that, its group and `bots`. */
int64_t grid_limit(const Visit *visit, int64_t usual);
Call grid_call(Visit *visit, CommandId command, const char *arg, int64_t limit);

/* A form that shows the page again for one group. Nothing if the club has none. */
Html grid_group_filter(Visit *visit);
