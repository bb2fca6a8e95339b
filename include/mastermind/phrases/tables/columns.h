/* A table is a list of columns, which every view of it follows: text, CSV or a page. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/phrases/phrase.h"

typedef enum {
    CELL_END, /* ends a list of columns */
    CELL_TEXT,
    CELL_NAME, /* text that may be shortened */
    CELL_NUMBER,
    CELL_ROUNDED, /* shown without its decimals */
    CELL_SECONDS,
    CELL_MOMENT,
    CELL_DEADLINE, /* a moment, with its zone */
    CELL_MARK,     /* a number or a keyword, under a heading that someone wrote */
    CELL_BOARD,
    CELL_KEYWORD, /* a state or a verdict, which is translated */
    CELL_KIND,    /* of a row's game: ranked, practice, daily and so on */
    CELL_TOTAL,   /* of a row's rounds, which says nothing until it has finished one */
    CELL_YES_NO,
} CellKind;

typedef struct {
    const char *key; /* the field of a row, and the heading in CSV */
    const char *heading;
    CellKind kind;
    uint8_t spare; /* the sparest are the first left out for lack of room; 0 never is */
} Column;

typedef struct Table Table;

/* A table, and the reply that has its rows. */
typedef struct {
    const Table *table;
    const json_t *reply;
} Tabulation;

struct Table {
    const char *within; /* the field of the reply that holds `rows`, if it is not the reply */
    const char *rows;   /* the field that holds the rows, or the one row; by default "rows" */
    Phrase empty;       /* what to say when there are none, before it is translated */
    const Column *columns;
    Tabulation (*unfold)(const json_t *reply); /* in their place, if they depend on the reply */
};

/* What is to be shown of a reply. The rest of these functions take that. */
Tabulation columns_unfold(const Table *table, const json_t *reply);
const char *column_heading(const Column *column);

/* Always an array. */
json_t *columns_rows(const Table *table, const json_t *reply);

const char *columns_cell_text(const Column *column, const json_t *row);
bool column_is_numeric(const Column *column);

bool columns_row_is_own(const Viewer *viewer, const json_t *row);

/* What to say under the rows, or in their place. Its text is NULL if there is nothing. */
Phrase columns_remark(const Table *table, const json_t *reply);
