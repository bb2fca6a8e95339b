/* What a store is made of. */
#pragma once

#include <signal.h>
#include <sqlite3.h>

#include "mastermind/base/calendar.h"
#include "mastermind/store/store.h"
#include "queries.h"

#define USUAL_CACHE "PRAGMA cache_size = -1024"

struct Store {
    char *path;
    Error *error;
    sqlite3 *db;                           /* NULL while the file is not open */
    sqlite3_stmt *statements[QUERY_COUNT]; /* each prepared when it is first used */
    bool read_only;
    bool damaged; /* as some call has found */
    Zone zone;

    int lock_file;        /* -1 until it is needed */
    bool commits_lightly; /* or may do: see store_begin_light_write */
    bool writing;         /* whether the writers' lock is held */
    sigset_t signals_before_writing;
    bool in_turn; /* whether a turn at costly work is held, or waited for */
    sigset_t signals_before_turn;
    bool in_upkeep;
};
