/* Challenges, and the daily, which is a challenge that opens by itself. */
#pragma once

#include "mastermind/club/tables.h"

enum { CLUB_ROUNDS_MAX = 20 };

typedef struct {
    const char *title;
    const char *board;
    const char *closes; /* "45m", "2h", "7d", or a date and time in the club's zone */
    const char *group;
    int64_t rounds;
    bool separate;
} NewChallenge;

json_t *club_challenge_new(Club *club, NewChallenge request);
json_t *club_challenge_list(Club *club, int64_t limit);

/* The player's open round, or else their next. */
json_t *club_challenge_play(Club *club, Id id);
json_t *club_challenge_close(Club *club, Id id);
json_t *club_challenge_results(Club *club, Id id, TableRequest request);

/* A NULL date is today. */
json_t *club_daily(Club *club, const char *date);
json_t *club_daily_results(Club *club, const char *date, TableRequest request);
