/* High scores, the ranking, strength and lists. None needs a login. */
#pragma once

#include "mastermind/club/club.h"

typedef struct {
    const char *board;
    const char *period;
    const char *group;
    int64_t limit; /* 0 for the table's default */
    bool bots;
} TableRequest;

json_t *club_scores(Request *request, TableRequest asked);
json_t *club_ranking(Request *request, TableRequest asked);
json_t *club_strength(Request *request, TableRequest asked);
json_t *club_boards(Request *request, TableRequest asked);
json_t *club_players(Request *request, TableRequest asked);
