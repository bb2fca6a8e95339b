/* The rounds of a challenge or a daily. */
#pragma once

#include "mastermind/club/tables/tables.h"
#include "mastermind/store/challenges.h"

/* The player's open round, or else their next. */
bool round_play(Request *request, const Challenge *challenge, GameRecord *record);

json_t *round_standings(Request *request, const Challenge *challenge, TableRequest asked);
