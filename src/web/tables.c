/* Tables, from the same columns as the shell's, and charts as SVG. */
#include <math.h>
#include <string.h>

#include "web/widgets.h"

/* ---- Tables ---- */

enum { ROWS_MAX = 500, MORE_ROWS = 4, LONGEST_NAME = 44 };

static const char *url_of_cell(const Column *column, const json_t *row, const char *kind) {
    if (!field(row, column->key))
        return NULL;
    if (strcmp(column->key, "player") == 0)
        return json_is_true(field_if_any(row, "guest"))
                   ? NULL
                   : place_of_player(field_text(row, "player"));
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
        Html cell = url ? HTML("<a href='{}'>{}</a>", url, text) : HTML("{}", text);
        if (column->kind == CELL_MOMENT && field(row, column->key))
            cell = widget_moment(field_text(row, column->key));
        html_add(&cells, HTML("<td class='{}'>{}</td>", classes_of(column), cell));
    }
    return HTML("<tr{}>{}</tr>",
                html_if(columns_row_is_own(viewer, row), HTML(" class='own' aria-current='true'")),
                cells);
}

Html grid_table(const WebRequest *request, const Table *table, const json_t *reply,
                const char *kind) {
    Tabulation shown = columns_unfold(table, reply);
    table = shown.table;
    reply = shown.reply;
    Viewer viewer = request_viewer(request);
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

int64_t grid_limit(const WebRequest *request, int64_t usual) {
    const char *asked = form_value(request->query, "limit");
    int64_t limit = usual;
    if (asked && text_to_number(asked, 1, INT64_MAX, &limit))
        return MIN(limit, ROWS_MAX);
    return usual;
}

Call grid_call(WebRequest *request, CommandId command, const char *arg, int64_t limit) {
    Call call = command_call(&request->caller, command);
    call_add_arg(&call, arg);
    const char *const asked[OPTION_COUNT] = {[OPT_LIMIT] = arena_printf("%lld", (long long)limit),
                                             [OPT_PERIOD] = form_value(request->query, "period"),
                                             [OPT_GROUP] = form_value(request->query, "group"),
                                             [OPT_BOTS] =
                                                 form_value(request->query, "bots") ? "" : NULL};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (call.command->options[id])
            call.option[id] = asked[id];
    return call;
}

Html grid_more(const WebRequest *request, const json_t *reply, int64_t limit) {
    if ((int64_t)json_array_size(field(reply, "rows")) < limit || limit >= ROWS_MAX)
        return NO_HTML;
    const char *url =
        request_url_with(request, "limit", arena_printf("%lld", (long long)limit * MORE_ROWS));
    return HTML("<p class='more'>{}</p>", widget_link(url, _("Show more"), ""));
}

Html grid_group_filter(WebRequest *request) {
    Html picker = picker_of_group(request, "group", form_value(request->query, "group"));
    Html kept = {0};
    for (size_t i = 0; i < request->query.names.count; i++)
        if (strcmp(request->query.names.items[i], "group") != 0)
            html_add(&kept,
                     widget_hidden(request->query.names.items[i], request->query.values.items[i]));
    return html_if(
        picker.size,
        HTML("<form method='get' class='filter'>{}{}<button class='button'>{}</button></form>",
             kept, picker, _("Show")));
}

/* ---- Charts ---- */

enum {
    WIDTH = 320,
    ROW_HEIGHT = 22,
    LABEL_WIDTH = 26,
    FIGURE_ROOM = 84,
    TREND_HEIGHT = 110,
    MARGIN = 18
};

static Html chart(int height, const char *title, const char *figures, Html shapes) {
    return HTML("<figure><figcaption>{}</figcaption><svg class='chart' viewBox='0 0 {} {}' "
                "role='img' aria-label='{}'>{}</svg></figure>",
                title, WIDTH, height, figures, shapes);
}

/* `share` is from 0 to 1. */
static Html bar(size_t row, const char *label, double share, const char *figure) {
    int top = (int)row * ROW_HEIGHT;
    int length = 2 + (int)lround(share * (WIDTH - LABEL_WIDTH - FIGURE_ROOM));
    int baseline = top + ROW_HEIGHT - 7;
    Html shapes =
        HTML("<text class='axis' x='{}' y='{}' text-anchor='end'>{}</text><rect x='{}' y='{}' "
             "width='{}' height='{}' rx='3'/>",
             LABEL_WIDTH - 7, baseline, label, LABEL_WIDTH, top + 2, length, ROW_HEIGHT - 5);
    return HTML("<g>{}<text x='{}' y='{}'>{}</text></g>", shapes, LABEL_WIDTH + length + 6,
                baseline, figure);
}

Html chart_histogram(const json_t *counts) {
    int64_t most = 0;
    size_t used = 0;
    FOR_EACH_JSON (count, counts) {
        most = MAX(most, json_integer_value(count));
        used = json_integer_value(count) ? count_index + 1 : used;
    }
    Html bars = {0};
    const char *spoken = "";
    for (size_t i = 0; i < used; i++) {
        int64_t count = json_integer_value(json_array_get(counts, i));
        html_add(&bars, bar(i, arena_printf("%zu", i + 1), (double)count / (double)most,
                            format_count(count)));
        spoken = text_listing(
            spoken, ", ",
            arena_printf("%s: %s", format_guesses((int64_t)i + 1), format_count(count)));
    }
    return html_if(used,
                   chart((int)used * ROW_HEIGHT, _("Wins by number of guesses"), spoken, bars));
}

/* Only the first and the last point have room for their figures. */
Html chart_skill(const json_t *stats) {
    const json_t *points = field(stats, "skill_chart");
    size_t count = json_array_size(points);
    double least = INFINITY;
    FOR_EACH_JSON (point, points)
        least = MIN(least, field_real(point, "skill"));
    if (count < 2)
        return NO_HTML;
    Html dots = {0};
    const char *line = "";
    const char *spoken = "";
    FOR_EACH_JSON (point, points) {
        double skill = field_real(point, "skill");
        const char *figure = format_decimal(skill, 0);
        int x = MARGIN + (WIDTH - 2 * MARGIN) * (int)point_index / (int)(count - 1);
        int y = TREND_HEIGHT - MARGIN -
                (int)((TREND_HEIGHT - 2 * MARGIN) * (skill - least) / MAX(100 - least, 1));
        html_add(&dots, HTML("<circle cx='{}' cy='{}' r='3'/>", x, y));
        if (point_index == 0 || point_index == count - 1)
            html_add(&dots,
                     HTML("<text x='{}' y='{}' text-anchor='middle'>{}</text>", x, y - 8, figure));
        line = text_listing(line, " ", arena_printf("%d,%d", x, y));
        spoken = text_listing(spoken, "; ", figure);
    }
    return chart(TREND_HEIGHT, phrase_skill_chart_title(stats), spoken,
                 HTML("<polyline points='{}'/>{}", line, dots));
}

Html chart_calendar(const json_t *summary) {
    enum { WEEK = 7 };
    Html headings = {0};
    for (size_t day = 0; day < WEEK; day++)
        html_add(&headings, HTML("<th scope='col'>{}</th>", phrase_weekday(day)));
    Html weeks = {0};
    FOR_EACH_JSON (day, phrase_daily_calendar(summary)) {
        const char *date = json_string_value(json_array_get(day, 0));
        const char *result = json_string_value(json_array_get(day, 1));
        html_add(&weeks, html_if(day_index % WEEK == 0, HTML("<tr>")));
        html_add(&weeks, HTML("<td class='{}'><small>{}</small> {}</td>", *result ? "played" : "",
                              strrchr(date, '-') + 1, result));
    }
    return HTML("<table class='calendar'><thead><tr>{}</tr></thead><tbody>{}</tbody></table>",
                headings, weeks);
}

Html chart_codes_left(const json_t *moves) {
    int64_t at_first = field_int(json_array_get(moves, 0), "before");
    const char *spoken = format_count(at_first);
    Html bars = bar(0, "", 1, spoken);
    FOR_EACH_JSON (move, moves) {
        int64_t left = field_int(move, "after");
        double share = log((double)MAX(left, 1)) / log((double)MAX(at_first, 2));
        html_add(&bars, bar(move_index + 1, arena_printf("%zu", move_index + 1), share,
                            format_count(left)));
        spoken = text_listing(spoken, "; ", format_count(left));
    }
    return chart((int)(json_array_size(moves) + 1) * ROW_HEIGHT, _("Codes left after each move"),
                 spoken, bars);
}
