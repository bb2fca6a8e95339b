/* What waits for the player. What has merely happened is told once to each session, and not to one
 * that logs in after it has been read. */
#pragma once

#include "mastermind/club/club.h"

/* Today's daily, open challenges, duels, and who has passed the player. */
json_t *club_news(Request *request);

/* The same `news`, left unread; with `any_to_read`, if reading it would make it shorter. */
json_t *club_waiting_news(Request *request);

/* Only the duels with something new, as an array, or NULL. Cheap enough to ask twice a second. */
json_t *club_duel_alerts(Request *request);
