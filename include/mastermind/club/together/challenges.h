/* Challenges: rounds that one player sets for the others. */
#pragma once

#include "mastermind/club/tables/tables.h"

typedef struct {
    const char *title;
    const char *board;
    const char *closes; /* "45m", "2h", "7d", or a date and time in the club's zone */
    const char *group;
    int64_t rounds;
    bool separate;
} NewChallenge;

json_t *club_challenge_new(Request *request, NewChallenge asked);
json_t *club_challenge_list(Request *request, int64_t limit);

/* The player's open round, or else their next. */
json_t *club_challenge_play(Request *request, Id id);
json_t *club_challenge_close(Request *request, Id id);
json_t *club_challenge_results(Request *request, Id id, TableRequest asked);
