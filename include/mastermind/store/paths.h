/* What a path that the owner names leads to. Ask before opening or replacing it: to open and close
 * a database by other means than SQLite's drops the process's locks on it. */
#pragma once

#include "mastermind/store/store.h"

typedef enum {
    PATH_NOTHING,          /* no file, an empty one, or a device or pipe */
    PATH_PLAIN_FILE,       /* one that is no database */
    PATH_CLUB,             /* such as the last backup */
    PATH_FOREIGN_DATABASE, /* another program's */
    PATH_DATABASE_IN_USE,  /* a club's or another program's */
    PATH_BESIDE_DATABASE,  /* the log or the lock of any database */
    PATH_OWN_DATABASE,     /* the store's, or a file that stands beside it */
} PathKind;

/* `store` may be NULL. */
PathKind store_path_kind(const Store *store, const char *path);

/* Whether a club has been played in at that path, whatever is there now. */
bool store_path_has_had_club(const char *path);
