/* Looking at a file's header without disturbing the file, or this process's locks on it. */
#pragma once

#include "mastermind/base/common.h"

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
