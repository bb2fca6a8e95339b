/* High scores, the ranking, statistics and lists. None needs a login. */
#pragma once

#include "mastermind/club/club.h"

typedef struct {
    const char *board;
    const char *period;
    const char *group;
    int64_t limit; /* 0 for the table's default */
    bool bots;
} TableRequest;

json_t *club_scores(Club *club, TableRequest request);
json_t *club_ranking(Club *club, TableRequest request);
json_t *club_boards(Club *club, TableRequest request);
json_t *club_players(Club *club, TableRequest request);

json_t *club_stats(Club *club, const char *name, const char *board);
json_t *club_history(Club *club, const char *name, int64_t limit);
