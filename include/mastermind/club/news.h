/* What the others are doing, and what waits for the player. */
#pragma once

#include "mastermind/club/club.h"

/* Today's daily, open challenges, duels, and who has passed the player. What has merely happened is
 * told once. */
json_t *club_news(Club *club);

/* Only the duels with something new, as an array. Cheap enough to ask twice a second. */
json_t *club_duel_alerts(Club *club);

json_t *club_who(Club *club, bool bots);

/* The player's open game. If they have none, the game `watched`, unless that is 0. */
json_t *club_watch(Club *club, const char *name, Id watched);

/* 0 means the player's last game. */
json_t *club_share(Club *club, Id game);
