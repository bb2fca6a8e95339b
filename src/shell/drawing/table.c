#include "shell/drawing/table.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/advice.h"

enum { MARGIN = 2, GAP = 2, SHORTEST_NAME = 6, LONGEST_NAME = 32, LONGEST_MARK_HEADING = 14 };

/* The width of each column: 0 for one that is left out. */
typedef struct {
    size_t count;
    size_t *widths;
    size_t gap;
} Layout;

static void widen_for(Layout *layout, const Table *table, const json_t *row) {
    ArenaMark mark = arena_mark();
    for (size_t i = 0; row && i < layout->count; i++) {
        size_t width = text_width(columns_cell_text(&table->columns[i], row));
        layout->widths[i] = MAX(layout->widths[i], width);
    }
    arena_release(mark);
}

static size_t excess_width(const Layout *layout, size_t room) {
    size_t width = MARGIN;
    for (size_t i = 0; i < layout->count; i++)
        width += layout->widths[i] ? layout->widths[i] + layout->gap : 0;
    return width - MIN(width, room + layout->gap);
}

static bool drop_sparest_column(Layout *layout, const Table *table) {
    size_t sparest = 0;
    uint8_t most = 0;
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->widths[i] && table->columns[i].spare > most) {
            sparest = i;
            most = table->columns[i].spare;
        }
    }
    if (most)
        layout->widths[sparest] = 0;
    return most > 0;
}

/* One long name must not cost every row a column. */
static void fit(Layout *layout, const Table *table, size_t room) {
    for (size_t i = 0; i < layout->count; i++) {
        CellKind kind = table->columns[i].kind;
        size_t longest = kind == CELL_NAME ? LONGEST_NAME : LONGEST_MARK_HEADING;
        if ((kind == CELL_NAME || kind == CELL_MARK) && layout->widths[i] > longest)
            layout->widths[i] -= MIN(excess_width(layout, room), layout->widths[i] - longest);
    }
    while (excess_width(layout, room) && drop_sparest_column(layout, table))
        continue;
    if (excess_width(layout, room))
        layout->gap = 1;
    for (size_t i = 0; i < layout->count; i++)
        if (table->columns[i].kind == CELL_NAME && layout->widths[i] > SHORTEST_NAME)
            layout->widths[i] -= MIN(excess_width(layout, room), layout->widths[i] - SHORTEST_NAME);
}

/* The headings if `row` is NULL. */
static const char *line_for(const Layout *layout, const Table *table, const json_t *row) {
    const char *line = "";
    for (size_t i = 0; i < layout->count; i++) {
        const Column *column = &table->columns[i];
        size_t width = layout->widths[i];
        if (!width)
            continue;
        const char *text =
            text_shorten(row ? columns_cell_text(column, row) : column_heading(column), width);
        bool numeric = column_is_numeric(column);
        line = text_listing(line, text_repeat(" ", layout->gap),
                            numeric ? text_pad_left(text, width) : text_pad_right(text, width));
    }
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        length--;
    return arena_copy_bytes(line, length);
}

/* For reading aloud, each value comes after its heading. */
static void print_spoken_row(const Screen *screen, const Table *table, const json_t *row,
                             bool own) {
    const char *line = "";
    for (const Column *column = table->columns; column->kind; column++)
        if (field(row, column->key))
            line = text_listing(
                line, ", ",
                arena_printf("%s %s", column_heading(column), columns_cell_text(column, row)));
    screen_say(screen, "%s.", own ? text_listing(line, ", ", _("your row")) : line);
}

/* Returns whether the row is the player's own. */
static bool print_row(const Screen *screen, const Layout *layout, const Table *table,
                      const json_t *row) {
    ArenaMark mark = arena_mark();
    bool own = columns_row_is_own(&screen->viewer, row);
    if (screen->plain)
        print_spoken_row(screen, table, row, own);
    else if (own)
        screen_put_line(screen, screen_paint(screen, STYLE_STRONG,
                                             arena_printf("> %s", line_for(layout, table, row))));
    else
        screen_put_line(screen, arena_printf("  %s", line_for(layout, table, row)));
    arena_release(mark);
    return own;
}

static void print_rows(const Screen *screen, const Table *table, const json_t *reply) {
    const json_t *rows = columns_rows(table, reply);
    const json_t *me = field_if_any(reply, "me");
    if (!json_array_size(rows))
        return;
    Layout layout = {.gap = GAP};
    for (; table->columns[layout.count].kind; layout.count++) {
        layout.widths = arena_grow(layout.widths, layout.count, sizeof *layout.widths);
        layout.widths[layout.count] = text_width(column_heading(&table->columns[layout.count]));
    }
    FOR_EACH_JSON (row, rows)
        widen_for(&layout, table, row);
    widen_for(&layout, table, me);
    fit(&layout, table, screen->width);

    if (!screen->plain)
        screen_put_line(screen, screen_paint(screen, STYLE_FAINT,
                                             arena_printf("  %s", line_for(&layout, table, NULL))));
    bool shown_own = false;
    FOR_EACH_JSON (row, rows)
        shown_own |= print_row(screen, &layout, table, row);
    if (!me || shown_own)
        return;
    if (!screen->plain)
        screen_put_line(screen, "  …");
    print_row(screen, &layout, table, me);
}

void table_print(const Screen *screen, const Table *table, const json_t *reply) {
    Tabulation shown = columns_unfold(table, reply);
    print_rows(screen, shown.table, shown.reply);
    Phrase remark = columns_remark(shown.table, shown.reply);
    if (remark.text)
        screen_say(screen, "%s", advice_after(remark));
}
