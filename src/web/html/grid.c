#include "web/html/grid.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/command.h"
#include "web/exchange/places.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"

enum { ROWS_MAX = 500, MORE_ROWS = 4, LONGEST_NAME = 44 };

static const char *url_of_cell(const Column *column, const json_t *row, const char *kind) {
    if (!field(row, column->key))
        return NULL;
    if (strcmp(column->key, "player") == 0)
        return place_of_player(field_text(row, "player"));
    if (strcmp(column->key, "game_id") == 0)
        return place_of("game", field_int(row, "game_id"));
    bool names_the_row = strcmp(column->key, "title") == 0 || strcmp(column->key, "players") == 0;
    if (kind && names_the_row)
        return place_of(kind, field_int(row, "id"));
    return NULL;
}

/* The style sheet leaves out the sparer columns on a phone. */
static const char *classes_of(const Column *column) {
    return arena_printf("%s%s%s", column_is_numeric(column) ? "number " : "",
                        column->kind == CELL_NAME ? "name " : "", column->spare > 1 ? "spare" : "");
}

static Html row_of(const Viewer *viewer, const Table *table, const json_t *row, const char *kind) {
    Html cells = {0};
    for (const Column *column = table->columns; column->kind; column++) {
        const char *text = columns_cell_text(column, row);
        const char *url = column->kind == CELL_MARK ? NULL : url_of_cell(column, row, kind);
        if (column->kind == CELL_NAME)
            text = text_shorten(text, LONGEST_NAME);
        if (url && column->kind == CELL_NUMBER)
            text = arena_printf("#%s", text);
        html_add(&cells, HTML("<td class='{}'>{}</td>", classes_of(column),
                              url ? HTML("<a href='{}'>{}</a>", url, text) : HTML("{}", text)));
    }
    return HTML("<tr{}>{}</tr>",
                html_if(columns_row_is_own(viewer, row), HTML(" class='own' aria-current='true'")),
                cells);
}

Html grid_table(const Visit *visit, const Table *table, const json_t *reply, const char *kind) {
    Tabulation shown = columns_unfold(table, reply);
    table = shown.table;
    reply = shown.reply;
    Viewer viewer = visit_viewer(visit);
    Html headings = {0};
    for (const Column *column = table->columns; column->kind; column++)
        html_add(&headings, HTML("<th scope='col' class='{}'>{}</th>", classes_of(column),
                                 column_heading(column)));
    Html rows = {0};
    bool has_own = false;
    FOR_EACH_JSON (row, columns_rows(table, reply)) {
        html_add(&rows, row_of(&viewer, table, row, kind));
        has_own |= columns_row_is_own(&viewer, row);
    }
    if (field_if_any(reply, "me") && !has_own)
        html_add(&rows, row_of(&viewer, table, field(reply, "me"), kind));
    Html whole = html_if(
        rows.size,
        HTML("<div class='scroll'><table><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>",
             headings, rows));
    html_add(&whole, widget_phrase(columns_remark(table, reply)));
    return whole;
}

int64_t grid_limit(const Visit *visit, int64_t usual) {
    const char *asked = form_value(visit->query, "limit");
    int64_t limit = usual;
    if (asked && text_to_number(asked, 1, INT64_MAX, &limit))
        return MIN(limit, ROWS_MAX);
    return usual;
}

Call grid_call(Visit *visit, CommandId command, const char *arg, int64_t limit) {
    Call call = command_call(&visit->caller, command);
    call_add_arg(&call, arg);
    const char *const asked[OPTION_COUNT] = {[OPT_LIMIT] = arena_printf("%lld", (long long)limit),
                                             [OPT_PERIOD] = form_value(visit->query, "period"),
                                             [OPT_GROUP] = form_value(visit->query, "group"),
                                             [OPT_BOTS] =
                                                 form_value(visit->query, "bots") ? "" : NULL};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (call.command->options[id])
            call.option[id] = asked[id];
    return call;
}

Html grid_more(const Visit *visit, const json_t *reply, int64_t limit) {
    if ((int64_t)json_array_size(field(reply, "rows")) < limit || limit >= ROWS_MAX)
        return NO_HTML;
    const char *url =
        visit_url_with(visit, "limit", arena_printf("%lld", (long long)limit * MORE_ROWS));
    return HTML("<p class='more'>{}</p>", widget_link(url, _("Show more"), ""));
}

Html grid_group_filter(Visit *visit) {
    Html picker = picker_of_group(visit, "group", form_value(visit->query, "group"));
    Html kept = {0};
    for (size_t i = 0; i < visit->query.names.count; i++)
        if (strcmp(visit->query.names.items[i], "group") != 0)
            html_add(&kept,
                     widget_hidden(visit->query.names.items[i], visit->query.values.items[i]));
    return html_if(
        picker.size,
        HTML("<form method='get' class='filter'>{}{}<button class='button'>{}</button></form>",
             kept, picker, _("Show")));
}
