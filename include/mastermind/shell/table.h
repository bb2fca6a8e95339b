/* Tables. One list of columns drives both the text and the CSV. */
#pragma once

#include "mastermind/shell/screen.h"

typedef enum {
    CELL_END, /* ends a list of columns */
    CELL_TEXT,
    CELL_NAME, /* text that is shortened if the table is too wide */
    CELL_NUMBER,
    CELL_ROUNDED, /* shown without its decimals */
    CELL_SECONDS,
    CELL_MOMENT,
    CELL_BOARD,
    CELL_KEYWORD, /* a state or a verdict, which is translated */
    CELL_YES_NO,
} CellKind;

typedef struct {
    const char *key; /* the field of a row, and the heading in CSV */
    const char *heading;
    CellKind kind;
    uint8_t spare; /* on a narrow screen the sparest columns are left out first; 0 never is */
} Column;

enum { COLUMNS_MAX = 12 };

typedef struct {
    const char *within; /* the field of the reply that holds `rows`, if it is not the reply */
    const char *rows;   /* the field that holds the rows, or the one row; by default "rows" */
    const char *empty;  /* what to say when there are none */
    Column columns[COLUMNS_MAX + 1];
} Table;

/* Always an array. */
json_t *table_rows(const Table *table, const json_t *reply);

/* Marks the player's own row, and adds the reply's `me` if it is below the others. */
void table_print(const Screen *screen, const Table *table, const json_t *reply);

typedef struct {
    bool for_excel;     /* a byte-order mark and CRLF */
    bool decimal_comma; /* and so semicolons between the cells */
} CsvStyle;

void csv_print(FILE *out, const Table *table, const json_t *reply, CsvStyle style);
