/* Tables as CSV, with the JSON fields as headings. */
#pragma once

#include <stdio.h>

#include "mastermind/phrases/tables/columns.h"

typedef struct {
    bool for_excel;     /* a byte-order mark and CRLF */
    bool decimal_comma; /* and so semicolons between the cells */
    bool in_words;      /* headings and keywords as a page has them */
} CsvStyle;

void csv_print(FILE *out, const Table *table, const json_t *reply, CsvStyle style);
/* The same in the arena, for a person to open in a spreadsheet in their own language. */
const char *csv_for_excel(const Table *table, const json_t *reply);
