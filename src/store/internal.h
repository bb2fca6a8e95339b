/* What the store's files share. */
#pragma once

#include <signal.h>
#include <sqlite3.h>
#include <sys/types.h>

#include "mastermind/records.h"
#include "mastermind/text.h"
#include "queries.h"

/* ---- What a store is made of ---- */

#define USUAL_CACHE "PRAGMA cache_size = -1024"

/* The database, and the files that stand beside it: SQLite's log and its index, and our lock. */
typedef enum { PART_DATABASE, PART_LOG, PART_LOG_INDEX, PART_LOCK, PART_COUNT } Part;

/* What tells a file from another that is given its name. It is zeroed for a missing file. */
typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

struct Store {
    char *given_path;
    char *path;
    StoreMode mode;
    void (*tell_of_migration)(const char *sentence); /* or NULL */
    Error *error;

    sqlite3 *db;                           /* NULL while the file is not open */
    sqlite3_stmt *statements[QUERY_COUNT]; /* each prepared when it is first used */
    FileId opened[PART_COUNT];             /* the files that this process has open */
    int write_refusal; /* SQLITE_OK, or the result that says why the file cannot be written */
    bool exclusive;    /* the disk has no room for the log's index: see open_database */
    bool damaged;      /* as some call has found */
    Zone zone;
    char zone_name[ZONE_NAME_SIZE]; /* as this transaction has read it, or "" */
    bool keeps_reading;             /* see store_keep_reading */
    bool is_between_reads;          /* a read transaction has been left open for the next */
    StoreCounts counts;

    int lock_file;        /* -1 until it is needed */
    bool log_claimed;     /* see locks_claim_log */
    bool commits_lightly; /* or may do: see store_begin_light_write */
    bool writing;         /* whether the writers' lock is held */
    sigset_t signals_before_writing;
    bool in_turn; /* whether a turn at costly work is held, or waited for */
    sigset_t signals_before_turn;
    bool in_upkeep;
};

/* As store_connect, for a transaction that begins at once. */
bool store_connect_for_transaction(Store *store);

/* Makes an empty file if there is none, and sets the store's absolute path. */
bool store_make_file(Store *store);

/* ---- Looking at a file's header without disturbing the file, or this process's locks on it. */

enum { STORE_APPLICATION_ID = 0x4D4D4E44 }; /* "MMND" */

typedef enum {
    HEADER_NOT_A_DATABASE, /* or not an ordinary file that can be read */
    HEADER_EMPTY,
    HEADER_FOREIGN, /* another program's SQLite file */
    HEADER_CLUB,
} HeaderKind;

typedef struct {
    HeaderKind kind;
    int64_t version; /* until a checkpoint, it may be behind the log */
    bool in_wal_mode;
} Header;

Header header_read(const char *path);

/* A name under which SQLite reads the file without locks, and makes nothing beside it. */
const char *header_immutable_uri(const char *path);

/* ---- The lock file, and the writers' queue on it ---- */

/* Opens it unless it is open. False, with errno set, if it cannot. */
bool locks_open_file(Store *store);

/* Joins the writers' queue. The second needs the file to be open, and sets no error. */
bool locks_begin_writing(Store *store, Millis patience);
bool locks_try_writing(Store *store, Millis patience);
void locks_end_writing(Store *store);

/* While a process has a log open, it shows other processes which database that belongs to, and
 * which log the index belongs to. These need the lock file to be open. */
void locks_claim_log(Store *store);
void locks_release_log(Store *store);
bool locks_log_is_anothers(Store *store);

/* ---- The files that make up a club, and noticing when they are swapped or deleted ---- */

/* In the arena. */
const char *part_path(const char *database, Part part);
bool part_exists(const char *database, Part part);

/* The file that has the part's name now. */
FileId part_id(const Store *store, Part part);

/* Whether that is not the one that the store has open, if it has one. */
bool part_is_replaced(const Store *store, Part part);
bool parts_are_replaced(const Store *store);

/* Before closing a connection whose files have been replaced. */
void parts_let_go(Store *store);

/* A name beside the database that no file has: "club.db.LABEL", or "club.db.LABEL-2" and so on. */
const char *parts_free_name(const Store *store, const char *label);

/* ---- A thin way to run the named queries of sql/queries ---- */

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

/* ---- The schema: its migrations, and the SQL functions that they and the queries call ---- */

int64_t schema_newest_version(void);

/* These two return SQLite's result. The second needs a write transaction, and the first. */
int schema_define_functions(sqlite3 *db);
int schema_migrate(sqlite3 *db, int64_t from, int64_t to);

/* Formats 1 and 2 kept refused lines such as "passwd SECRET" in the line histories. This takes
 * them out, and out of the file's free pages too. It runs outside a transaction. */
int schema_forget_secrets(sqlite3 *db);

/* Whether the tables, indexes or triggers are known to differ from what the migrations make. If
 * that cannot be found out, they are not. */
bool schema_is_changed(sqlite3 *db);

/* ---- The engine's values, as several tables hold them ---- */

/* From the columns done, open_game and guesses of the one row. */
RoundsPlayed values_rounds(Rows row);

/* These report damage if the value cannot be read. The secret is over standard digits. */
Board values_board(Rows *row);
Code values_secret(Store *store, Board board, const char *text);

/* What groups are compared by. NULL for NULL. */
const char *values_group_key(const char *group);

/* The row's `board`, `digits` and `secret`. False unless they agree with each other. */
bool values_read_setup(Rows *row, Game *game);

/* Its `rating`, `deviation` and `volatility`. */
Rating values_rating(Rows *row);
