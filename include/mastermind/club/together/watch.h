/* Who is playing, and following one of them. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_who(Request *request, bool bots);

/* The player's open game. If they have none, the game `watched`, unless that is 0. */
json_t *club_watch(Request *request, const char *name, Id watched);
