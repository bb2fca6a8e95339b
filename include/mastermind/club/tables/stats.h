/* One player's statistics and games. Neither needs a login if it is given a name. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_stats(Request *request, const char *name, const char *board);
json_t *club_history(Request *request, const char *name, int64_t limit);
