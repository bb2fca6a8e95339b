/* Challenges: rounds that one player sets for the others. */
#pragma once

#include "mastermind/club/tables/tables.h"

typedef struct {
    const char *title;
    const char *board;
    /* "45m", "2h", "7d", or a time, a date or both in the club's zone. A length of time until it
     * closes counts from when it opens. */
    const char *opens;
    const char *closes;
    const char *group;
    int64_t rounds;
    bool separate;
} NewChallenge;

json_t *club_challenge_new(Request *request, NewChallenge asked);
json_t *club_challenge_list(Request *request, int64_t limit);

/* The player's open round, or else their next. */
json_t *club_challenge_play(Request *request, Id id);
json_t *club_challenge_close(Request *request, Id id);
/* For teachers and the owner, whoever made it. The games of one that is deleted stay, as games to
 * replay. */
json_t *club_challenge_delete(Request *request, Id id);

json_t *club_challenge_results(Request *request, Id id, TableRequest asked);
