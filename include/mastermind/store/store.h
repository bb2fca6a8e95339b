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

/* Does not touch the disk. */
Store *store_new(const char *path);
void store_close(Store *store);

void store_report_to(Store *store, Error *error);

/* Opens the file unless it is open, as a transaction or a turn also does. Makes or migrates it if
 * need be. A file that is not ours, is damaged or is from a newer release is left as it is. */
bool store_connect(Store *store);

/* The three above in one. NULL on failure. */
Store *store_open(const char *path, Error *error);

/* The file's absolute path once it has been opened, and until then the one that was given. */
const char *store_path(const Store *store);
