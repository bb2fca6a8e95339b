/* What a player is shown once they have finished a daily. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/challenges.h"

/* Their guesses beside the club's mean and perfect play, a calendar of their dailies, and when the
 * next one opens. NULL unless it is a daily that the player has finished. */
json_t *daily_summary_of(Request *request, const Challenge *daily);
