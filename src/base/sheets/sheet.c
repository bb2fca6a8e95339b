/* Tables of text, and reading them from CSV. What the cells mean is the club's business. */
#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/files.h"
#include "mastermind/text.h"

/* ---- Rows ---- */

void sheet_draft_cell(SheetDraft *draft, size_t column, const char *text, size_t size) {
    draft->width = MAX(draft->width, column + 1);
    if (!size || column >= SHEET_COLUMNS_MAX)
        return;
    const char *cell = arena_copy_bytes(text, MIN(size, SHEET_CELL_SIZE_MAX));
    if (text_is_blank(cell))
        return;
    while (draft->count <= column)
        draft->cells[draft->count++] = "";
    draft->cells[column] = cell;
}

bool sheet_add_row(Spreadsheet *sheet, int64_t line, SheetDraft *draft, Error *error) {
    if (sheet->count == SHEET_ROWS_MAX)
        return REFUSE(error, ERR_TOO_LARGE, _("A table has at most %d rows."), SHEET_ROWS_MAX);
    SheetRow row = {.line = line, .count = draft->count, .width = draft->width};
    row.cells = arena_alloc(row.count * sizeof *row.cells);
    memcpy((void *)row.cells, (const void *)draft->cells, row.count * sizeof *row.cells);
    sheet->rows = arena_grow(sheet->rows, sheet->count, sizeof row);
    sheet->rows[sheet->count++] = row;
    draft->count = draft->width = 0;
    return true;
}

const char *sheet_cell(const SheetRow *row, size_t column) {
    return column && column <= row->count ? row->cells[column - 1] : "";
}

static int by_line(const void *line, const void *row) {
    int64_t wanted = *(const int64_t *)line;
    int64_t found = ((const SheetRow *)row)->line;
    return (wanted > found) - (wanted < found);
}

static void set_cell(SheetRow *row, size_t column, const char *text) {
    if (column > row->count) {
        const char **cells = arena_alloc(column * sizeof *cells);
        for (size_t i = 0; i < column; i++)
            cells[i] = sheet_cell(row, i + 1);
        row->cells = cells;
        row->count = column;
        row->width = MAX(row->width, column);
    }
    row->cells[column - 1] = text;
}

size_t sheet_merge_down(Spreadsheet *sheet, size_t column, int64_t first_line, int64_t last_line) {
    SheetRow *top =
        sheet->count ? bsearch(&first_line, sheet->rows, sheet->count, sizeof *top, by_line) : NULL;
    if (!top || !*sheet_cell(top, column))
        return 0;
    SheetRow *row = top + 1;
    for (; row < sheet->rows + sheet->count && row->line <= last_line; row++)
        if (row->count)
            set_cell(row, column, sheet_cell(top, column));
    return (size_t)(row - top - 1);
}

/* Every cell that is read is a copy of its own, so only merged ones share their text. */
bool sheet_cell_is_merged(const Spreadsheet *sheet, const SheetRow *row, size_t column) {
    const char *text = sheet_cell(row, column);
    return *text && row > sheet->rows && text == sheet_cell(row - 1, column);
}

/* ---- CSV and its kin ---- */

/* A quote that is open for longer is taken to be a stray one. */
enum { LINES_OF_A_ROW_MAX = 30 };

typedef struct {
    SheetDraft draft;
    bool has_ended;
} Record;

size_t delimited_line_size(const char *text) {
    size_t size = strcspn(text, "\r\n");
    return size + (text[size] != '\0') + (text[size] == '\r' && text[size + 1] == '\n');
}

static void on_cell(void *bytes, size_t size, void *context) {
    Record *record = context;
    sheet_draft_cell(&record->draft, record->draft.width, bytes, size);
}

static void on_row(int ending, void *record) {
    (void)ending;
    ((Record *)record)->has_ended = true;
}

static int is_padding(unsigned char byte) {
    return byte == ' ';
}

/* Returns how many lines the row takes, or 0 if its quotes are wrong. */
static int read_record(const char *text, char separator, Record *record) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, 1 << 16);
    int lines = 0;
    bool well_formed = true;
    for (record->has_ended = false;
         well_formed && !record->has_ended && *text && lines < LINES_OF_A_ROW_MAX; lines++) {
        size_t size = delimited_line_size(text);
        well_formed = csv_parse(&parser, text, size, on_cell, on_row, record) == size;
        text += size;
    }
    well_formed =
        well_formed && (record->has_ended || csv_fini(&parser, on_cell, on_row, record) == 0);
    csv_free(&parser);
    return well_formed ? lines : 0;
}

Spreadsheet delimited_read(const char *text, int64_t line, char separator, size_t most,
                           Error *error) {
    Spreadsheet sheet = {0};
    Record record = {0};
    while (*text && sheet.count < most && !failed(error)) {
        size_t length = strcspn(text, "\r\n");
        int lines = strspn(text, " ") >= length ? 1 : read_record(text, separator, &record);
        if (!lines) {
            record.draft.count = record.draft.width = 0;
            sheet_draft_cell(&record.draft, 0, text, length);
        }
        bool repeats_a_gap =
            !record.draft.count && sheet.count && !sheet.rows[sheet.count - 1].count;
        if (repeats_a_gap)
            record.draft.width = 0;
        else if (sheet_add_row(&sheet, line, &record.draft, error))
            sheet.rows[sheet.count - 1].is_broken = !lines;
        for (int i = 0; i < MAX(lines, 1); i++, line++)
            text += delimited_line_size(text);
    }
    return sheet;
}
