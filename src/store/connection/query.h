/* A thin way to run the named queries of sql/queries. */
#pragma once

#include <sqlite3.h>

#include "mastermind/base/json.h"
#include "mastermind/store/store.h"
#include "queries.h"

typedef enum { PARAM_NULL, PARAM_INT, PARAM_REAL, PARAM_TEXT } ParamType;

/* A value for the parameter :name. A query takes those that it names and ignores the others. */
typedef struct {
    const char *name;
    ParamType type;
    union {
        int64_t integer;
        double real;
        const char *text;
    };
} Param;

#define INT(key, value)                                                                            \
    { .name = (key), .type = PARAM_INT, .integer = (value) }
#define INT_IF(present, key, value)                                                                \
    { .name = (key), .type = (present) ? PARAM_INT : PARAM_NULL, .integer = (value) }
#define ID(key, value) INT_IF((value) != 0, key, value)
#define REAL(key, value)                                                                           \
    { .name = (key), .type = PARAM_REAL, .real = (value) }
#define REAL_IF(present, key, value)                                                               \
    { .name = (key), .type = (present) ? PARAM_REAL : PARAM_NULL, .real = (value) }
#define TEXT(key, value)                                                                           \
    { .name = (key), .type = PARAM_TEXT, .text = (value) }
#define PARAMS(...) ((const Param[]){__VA_ARGS__, {.name = NULL}})
#define NO_PARAMS ((const Param[]){{.name = NULL}})

typedef struct {
    Store *store;
    sqlite3_stmt *statement; /* NULL after an error or the last row */
    int column;              /* the one that was read last */
} Rows;

/* The rows need not be read to their end: store_end resets every statement. */
Rows query_rows(Store *store, Query name, const Param params[]);
bool rows_next(Rows *rows);

/* Null reads as 0 or NULL. Text is copied to the arena. */
int64_t rows_int(Rows *rows, const char *column);
double rows_real(Rows *rows, const char *column);
const char *rows_text(Rows *rows, const char *column);
bool rows_is_null(Rows *rows, const char *column);

void query_run(Store *store, Query name, const Param params[]);

/* Runs an INSERT, UPDATE or DELETE, and returns how many rows it changed. */
int64_t query_change(Store *store, Query name, const Param params[]);

/* Runs an INSERT, and returns the new row's id. */
Id query_insert(Store *store, Query name, const Param params[]);

/* The first column of the first row, or 0 or NULL. */
int64_t query_int(Store *store, Query name, const Param params[]);
const char *query_text(Store *store, Query name, const Param params[]);

/* The column `id` of every row. */
Ids query_ids(Store *store, Query name, const Param params[]);

/* An array with an object for each row. A column named "x:bool" or "x:moment" becomes the field x,
 * of that type. */
json_t *query_json(Store *store, Query name, const Param params[]);

/* Runs statements that have no parameters. */
void query_script(Store *store, const char *sql);

/* True for a result of success. Any other becomes the store's error, in words for a player. */
bool query_succeeded(Store *store, int result);
void query_report_damage(Store *store, const char *detail);
void query_report_replacement(Store *store);
