/* Reading the text of an .xlsx workbook. */
#pragma once

#include "mastermind/base/sheets/sheet.h"

enum { WORKBOOK_SHEETS_MAX = 50 };

/* Those that are not hidden, in order. A row's `line` is its number. */
typedef struct {
    Spreadsheet sheets[WORKBOOK_SHEETS_MAX];
    size_t count;
} Workbook;

/* Whether the bytes start as a zip file does. */
bool xlsx_may_be(const char *bytes, size_t size);

bool xlsx_read(const char *bytes, size_t size, Workbook *workbook, Error *error);
