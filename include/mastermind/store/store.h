/* The club's SQLite file. A store reports to one Error at a time; once that is set, every call does
 * nothing, and finds nothing, until store_end has rolled back and it is cleared. Strings and JSON
 * that come from the store live in the arena. */
#pragma once

#include "mastermind/base/error.h"

typedef struct Store Store;

typedef struct {
    Id *items;
    size_t count;
} Ids;

enum { WRITE_WAIT_SECONDS = 5 };

/* What opening a file may do to it. */
typedef enum {
    STORE_CREATE,     /* make it if it is missing, and migrate it if it is of an older format */
    STORE_EXISTING,   /* only migrate it */
    STORE_INSPECT,    /* neither: an older format is read through a temporary copy */
    STORE_UNMIGRATED, /* neither, and an older format is seen as it is */
} StoreMode;

/* Does not touch the disk. */
Store *store_new(const char *path, StoreMode mode);
void store_close(Store *store);

/* `tell` is given a sentence that says where the copy is that was made before a migration. */
void store_on_migration(Store *store, void (*tell)(const char *sentence));

void store_report_to(Store *store, Error *error);

/* Opens the file unless it is open, as a transaction or a turn also does. If another file has been
 * put in its place, that one is opened; if it has been deleted, no new one is made. A file that is
 * not ours, is damaged or is from a newer release is left as it is. */
bool store_connect(Store *store);

/* Outside a transaction. The next one opens the file again. */
void store_disconnect(Store *store);

/* A new store that is connected, or NULL. */
Store *store_open(const char *path, StoreMode mode, Error *error);

/* The path that was given, and the file's absolute path once it has been opened. */
const char *store_given_path(const Store *store);
const char *store_path(const Store *store);

/* What the store has run since it was made. */
typedef struct {
    int64_t transactions;
    int64_t statements;
} StoreCounts;

StoreCounts store_counts(const Store *store);
