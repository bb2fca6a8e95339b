/* The club's SQLite file. A store reports to the Error that it was opened with; once that is set,
 * every call does nothing, and finds nothing, until store_end has rolled back and it is cleared.
 * Strings and JSON that come from the store live in the arena. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/base/error.h"

typedef struct Store Store;

enum { WRITE_WAIT_SECONDS = 5 };

/* Makes or migrates the file if need be. A file that is not ours, is damaged or is from a newer
 * release is left as it is. NULL on failure. */
Store *store_open(const char *path, Error *error);
void store_close(Store *store);

/* The file's absolute path. */
const char *store_path(const Store *store);

void store_begin_read(Store *store);

/* Queues behind other writers, for `patience` at most. Ctrl-Z is held off until store_end. */
void store_begin_write(Store *store, Millis patience);

/* Commits, or if there has been an error rolls back. True if there was none. */
bool store_end(Store *store);

typedef struct {
    Id *items;
    size_t count;
} Ids;

typedef struct {
    bool signup_open;
    int64_t idle_minutes; /* 0 for never */
    const char *zone;
    const char *title; /* or NULL */
    Id last_player;    /* at this machine's own keyboard */
} Settings;

Settings store_settings(Store *store);
void store_save_settings(Store *store, const Settings *settings);

/* The club's zone as of this transaction. It is an error if the system does not have it. */
Zone *store_zone(Store *store);

/* Turns at costly work, shared by all the processes that use the file. Each waits a bounded time,
 * and is false if no turn came. A turn ends with store_end_turn, or with its process. An account
 * has one turn at a time, and those who have no account share the id 0. */
bool store_take_hashing_turn(Store *store, Id account);
bool store_take_solving_turn(Store *store, Id player);
void store_end_turn(Store *store);
