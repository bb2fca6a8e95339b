/* What a store is made of. */
#pragma once

#include <signal.h>
#include <sqlite3.h>
#include <sys/types.h>

#include "mastermind/base/calendar.h"
#include "mastermind/store/store.h"
#include "queries.h"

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
