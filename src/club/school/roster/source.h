/* From a class list's bytes to its rows, and the row that has its headings. */
#pragma once

#include "mastermind/base/sheets/sheet.h"

typedef struct {
    Spreadsheet sheet;
    size_t first_row;     /* after the headings; 0 if there are none */
    const char *format;   /* "xlsx", or the text's encoding */
    json_t *other_sheets; /* the names of those that have anything in them, and were not read */
} Source;

/* `encoding` is as for decoder_open. */
bool source_read(const char *bytes, size_t size, const char *encoding, Source *source,
                 Error *error);
