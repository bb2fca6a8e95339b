/* Reading a class list, as a spreadsheet or a person saved it. docs/hosting.md says what is
 * understood. */
#pragma once

#include "mastermind/base/error.h"

enum { ROSTER_SIZE_MAX = 10 * 1024 * 1024, ROSTER_NAMES_MAX = 100000 };

/* In the arena. */
typedef struct {
    int64_t line;
    const char *name;
    const char *password; /* NULL if none is given */
    const char *group;    /* likewise */
} Pupil;

typedef struct {
    Pupil *pupils;
    size_t count;
    int64_t heading_line; /* 0 for a bare list */
} Roster;

/* The names are valid and all different. A refusal names its line. */
bool roster_parse(const char *bytes, size_t size, Roster *roster, Error *error);

void roster_refuse_twice(Error *error, int64_t earlier_line);
