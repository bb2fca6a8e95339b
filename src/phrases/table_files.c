/* Tables as files: CSV for programs, and a spreadsheet for people. */
#include <csv.h>
#include <string.h>

#include "mastermind/files.h"
#include "mastermind/phrases.h"
#include "mastermind/text.h"

static const char *scalar_text(const json_t *value) {
    if (!value || json_is_null(value))
        return "";
    return json_is_string(value) ? json_string_value(value) : json_line(value);
}

static const char *plain_text(const json_t *value) {
    const char *text = json_is_array(value) ? "" : scalar_text(value);
    FOR_EACH_JSON (item, value)
        text = text_listing(text, ", ", scalar_text(item));
    return text;
}

/* ---- CSV ---- */

static const char *csv_cell(const json_t *value) {
    const char *text = plain_text(value);
    /* A spreadsheet would run such text as a formula, quoted or not. */
    const char *first = text_fold(text + strspn(text, " "));
    bool formula = !json_is_number(value) && *first && strchr("=+-@", *first);
    return formula ? arena_printf("'%s", text) : text;
}

/* The headings if `row` is NULL. */
static void print_row(FILE *out, const Table *table, const json_t *row) {
    ArenaMark mark = arena_mark();
    for (const Column *column = table->columns; column->kind; column++) {
        const char *text = csv_cell(row ? field(row, column->key) : json_string(column->key));
        if (column != table->columns)
            fputc(',', out);
        if (strpbrk(text, "\",;"))
            csv_fwrite(out, text, strlen(text));
        else
            fputs(text, out);
    }
    fputc('\n', out);
    arena_release(mark);
}

void csv_print(FILE *out, const Table *table, const json_t *reply) {
    Tabulation all = columns_unfold_all(table, reply);
    print_row(out, all.table, NULL);
    FOR_EACH_JSON (row, columns_rows(all.table, all.reply))
        print_row(out, all.table, row);
}

/* ---- Spreadsheets ---- */

/* Numbers stay numbers, and keywords and times are as a page has them. */
static json_t *spreadsheet_cell(const Column *column, const json_t *row) {
    json_t *value = field(row, column->key);
    if (!value || json_is_number(value))
        return value ? value : json_null();
    if (column->kind == CELL_DEADLINE)
        return json_string(format_moment(json_string_value(value)));
    bool is_users_text = column->kind == CELL_TEXT || column->kind == CELL_NAME;
    return json_string(is_users_text ? plain_text(value) : columns_cell_text(column, row));
}

Bytes spreadsheet_of(const Table *table, const json_t *reply, Error *error) {
    Tabulation all = columns_unfold_all(table, reply);
    json_t *headings = json_array();
    for (const Column *column = all.table->columns; column->kind; column++)
        json_array_append(headings, json_string(column_heading(column)));
    json_t *rows = json_pack("[o]", headings);
    FOR_EACH_JSON (row, columns_rows(all.table, all.reply)) {
        json_t *cells = json_array();
        for (const Column *column = all.table->columns; column->kind; column++)
            json_array_append(cells, spreadsheet_cell(column, row));
        json_array_append(rows, cells);
    }
    return xlsx_write(rows, error);
}
