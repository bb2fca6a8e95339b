#include "mastermind/phrases/tables/csv.h"

#include <csv.h>
#include <stdio.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/capture.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

static const char *scalar_text(const json_t *value, CsvStyle style) {
    if (!value || json_is_null(value))
        return "";
    if (json_is_string(value))
        return json_string_value(value);
    char *text = arena_copy(json_line(value));
    char *point = strchr(text, '.');
    if (point && style.decimal_comma)
        *point = ',';
    return text;
}

static const char *cell_text(const json_t *value, CsvStyle style) {
    const char *text = json_is_array(value) ? "" : scalar_text(value, style);
    FOR_EACH_JSON (item, value)
        text = text_listing(text, ", ", scalar_text(item, style));
    /* A spreadsheet would run such text as a formula, quoted or not. */
    const char *first = text_fold(text + strspn(text, " "));
    bool formula = !json_is_number(value) && *first && strchr("=+-@", *first);
    return formula ? arena_printf("'%s", text) : text;
}

/* The heading if `row` is NULL. */
static const json_t *value_of(const Column *column, const json_t *row, CsvStyle style) {
    if (!row)
        return json_string(style.in_words ? column_heading(column) : column->key);
    const json_t *value = field(row, column->key);
    bool is_keyword = column->kind == CELL_MARK && json_is_string(value);
    return style.in_words && is_keyword ? json_string(columns_cell_text(column, row)) : value;
}

/* The headings if `row` is NULL. */
static void print_row(FILE *out, const Table *table, const json_t *row, CsvStyle style) {
    ArenaMark mark = arena_mark();
    for (const Column *column = table->columns; column->kind; column++) {
        const char *text = cell_text(value_of(column, row, style), style);
        if (row && *text && style.for_excel &&
            (column->kind == CELL_MOMENT || column->kind == CELL_DEADLINE))
            text = format_moment(text); /* which Excel takes for a time, as it does not ISO 8601 */
        if (column != table->columns)
            fputc(style.decimal_comma ? ';' : ',', out);
        if (strpbrk(text, style.decimal_comma ? "\";" : "\",;"))
            csv_fwrite(out, text, strlen(text));
        else
            fputs(text, out);
    }
    fputs(style.for_excel ? "\r\n" : "\n", out);
    arena_release(mark);
}

void csv_print(FILE *out, const Table *table, const json_t *reply, CsvStyle style) {
    Tabulation shown = columns_unfold(table, reply);
    const json_t *rows = columns_rows(shown.table, shown.reply);
    if (style.for_excel)
        fputs("\uFEFF", out);
    print_row(out, shown.table, NULL, style);
    FOR_EACH_JSON (row, rows)
        print_row(out, shown.table, row, style);
}

const char *csv_for_excel(const Table *table, const json_t *reply) {
    Capture capture;
    csv_print(capture_begin(&capture), table, reply,
              (CsvStyle){.for_excel = true,
                         .decimal_comma = format_has_decimal_comma(),
                         .in_words = true});
    return capture_end(&capture);
}
