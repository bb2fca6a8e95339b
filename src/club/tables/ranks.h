/* What the replies of tables with ranks have in common. */
#pragma once

#include "mastermind/club/club.h"

/* Adds `bots`, and `me_among_bots`: whether the player is a bot, and so is not in this table. */
json_t *ranks_with_league(const Request *request, json_t *reply, bool bots);

/* Gives a reply the first `limit` of the rows, or all for 0, and the player's own as `me`. */
json_t *ranks_with_top_rows(Request *request, json_t *reply, const json_t *rows, int64_t limit);
