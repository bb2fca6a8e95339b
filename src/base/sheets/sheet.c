#include "mastermind/base/sheets/sheet.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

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
