/* What teachers and the owner are shown of a class. A `group` may be NULL, and a `challenge` 0. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_report(Request *request, const char *group, Id challenge, bool bots);

/* Where each pupil is, in a challenge or in whatever they played last. */
json_t *club_live(Request *request, const char *group, Id challenge);

typedef struct {
    const char *group;
    const char *from; /* dates, both of which count */
    const char *to;
    const char *board; /* for strength, if not the default one */
} Gradebook;

json_t *club_gradebook(Request *request, Gradebook asked);
