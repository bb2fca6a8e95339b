/* What a path that the owner names leads to. Ask before opening or replacing it: to open and close
 * a database by other means than SQLite's drops the process's locks on it. */
#pragma once

#include "mastermind/store/store.h"

typedef enum {
    PATH_NOTHING,     /* no file, an empty one, or a device or pipe */
    PATH_PLAIN_FILE,  /* one that is no database */
    PATH_UNUSED_CLUB, /* one that has never had a player */
    PATH_CLUB,        /* such as the last backup */
    PATH_CLUB_IN_USE,
    PATH_FOREIGN_DATABASE, /* another program's, or a file that stands beside any database */
    PATH_OWN_DATABASE,     /* the store's, or a file that stands beside it */
} PathKind;

/* `store` may be NULL. */
PathKind store_path_kind(const Store *store, const char *path);
