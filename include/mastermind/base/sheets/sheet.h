/* A table as a file holds it: rows of text, with no meaning yet. All of it lives in the arena. */
#pragma once

#include "mastermind/base/error.h"

enum { SHEET_ROWS_MAX = 110000, SHEET_COLUMNS_MAX = 200, SHEET_CELL_SIZE_MAX = 4096 };

typedef struct {
    int64_t line;       /* on which it starts, from 1 */
    const char **cells; /* "" for an empty one. Those after the last with any text are left out */
    size_t count;
    size_t width;   /* the cells that the file has, empty or not */
    bool is_broken; /* its quotes are wrong, so the one cell is its whole line */
} SheetRow;

typedef struct {
    const char *name; /* in a workbook, else NULL */
    SheetRow *rows;
    size_t count;
} Spreadsheet;

/* A row that is being read. Start with it zeroed. */
typedef struct {
    const char *cells[SHEET_COLUMNS_MAX];
    size_t count;
    size_t width;
} SheetDraft;

/* `column` counts from 0. What lies past the limits on columns and on a cell's size is cut off. */
void sheet_draft_cell(SheetDraft *draft, size_t column, const char *text, size_t size);

/* Empties the draft. Refuses a row past the limit. */
bool sheet_add_row(Spreadsheet *sheet, int64_t line, SheetDraft *draft, Error *error);

/* `column` counts from 1, and 0 is none. "" if there is no such cell. */
const char *sheet_cell(const SheetRow *row, size_t column);
