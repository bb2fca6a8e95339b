/* From a class list's bytes to its rows, and the row that has its headings. */
#pragma once

#include "mastermind/base/sheets/sheet.h"

typedef struct {
    Spreadsheet sheet;
    size_t first_row;     /* after the headings; 0 if there are none */
    const char *format;   /* "xlsx", "UTF-8", "UTF-16", "Windows-1252" or "Mac OS Roman" */
    json_t *other_sheets; /* the names of those that have anything in them, and were not read */
} Source;

bool source_read(const char *bytes, size_t size, Source *source, Error *error);
