/* What waits for the player. What has merely happened is told once to each session, and not to one
 * that logs in after it has been read. */
#pragma once

#include "mastermind/club/club.h"

/* Today's daily, open challenges, duels, and who has passed the player. */
json_t *club_news(Request *request);
