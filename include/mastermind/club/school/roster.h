/* Making a class's accounts. */
#pragma once

#include "mastermind/club/club.h"

enum { ROSTER_SIZE_MAX = 10 * 1024 * 1024 };

typedef struct {
    const char *path;  /* which only the owner may name; or if it is NULL, */
    const char *bytes; /* the list itself */
    size_t size;
    const char *encoding; /* of a text with no byte-order mark, or NULL for UTF-8 */
    const char *group;    /* for the rows that have none */
    bool dry_run;
} RosterRequest;

/* Makes all of the list's new accounts, or none. Those that exist keep their passwords. It closes
 * sign-up, unless a teacher has chosen to have that open. If any row is wrong, the refusal's
 * details are the reply that there would have been, with all the `problems`. */
json_t *club_roster(Request *request, RosterRequest asked);
