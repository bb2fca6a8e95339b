/* What the store's own files share: the connection, and a thin way to run named queries. */
#pragma once

#include <signal.h>
#include <sqlite3.h>

#include "mastermind/base/json.h"
#include "mastermind/store/games.h"
#include "queries.h"

#define USUAL_CACHE "PRAGMA cache_size = -1024"

struct Store {
    sqlite3 *db; /* NULL until the file has been found fit to open */
    Error *error;
    char *path;
    sqlite3_stmt *statements[QUERY_COUNT]; /* each prepared when it is first used */
    int lock_file;                         /* -1 until it is needed */
    bool writing;                          /* whether the writers' lock is held */
    sigset_t signals_before_writing;
    bool in_turn; /* whether a turn at costly work is held, or waited for */
    sigset_t signals_before_turn;
    bool read_only;

    bool damaged; /* as some call has found */
    Zone zone;
};

/* ---- query.c ---- */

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
    int column;              /* where the search for the next column's name starts */
} Rows;

/* The rows need not be read to their end: store_end resets every statement. */
Rows query(Store *store, Query name, const Param params[]);
bool next_row(Rows *rows);

/* Null reads as 0 or NULL. Text is copied to the arena. */
int64_t row_int(Rows *rows, const char *column);
double row_real(Rows *rows, const char *column);
const char *row_text(Rows *rows, const char *column);
bool row_is_null(Rows *rows, const char *column);

void run(Store *store, Query name, const Param params[]);

/* Runs an INSERT, and returns the new row's id. */
Id insert(Store *store, Query name, const Param params[]);

/* The first column of the first row, or 0 or NULL. */
int64_t query_int(Store *store, Query name, const Param params[]);
const char *query_text(Store *store, Query name, const Param params[]);

/* The column `id` of every row. */
Ids query_ids(Store *store, Query name, const Param params[]);

/* An array with an object for each row. A column named "x:bool" or "x:moment" becomes the field x,
 * of that type. */
json_t *query_json(Store *store, Query name, const Param params[]);

/* Runs statements that have no parameters. */
void run_script(Store *store, const char *sql);

/* True for a result of success. Any other becomes the store's error, in words for a player. */
bool succeeded(Store *store, int result);
void report_damage(Store *store, const char *detail);

/* What groups are compared by. NULL for NULL. */
const char *group_key(const char *group);

/* ---- games.c ---- */

RoundsPlayed read_rounds(Rows row);

/* These report damage if the value cannot be read. The secret is over standard digits. */
Board row_board(Rows *row);
Code stored_secret(Store *store, Board board, const char *text);

/* ---- locks.c ---- */

bool lock_for_writing(Store *store, Millis patience);
void unlock_after_writing(Store *store);

/* ---- summaries.c ---- */

/* Gives the connection the SQL function period_start(PERIOD, MOMENT). */
void define_period_start(Store *store);
