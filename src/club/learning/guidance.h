/* What a practice game shows its player unasked: what is known of each digit, and what the last
 * guess overlooked. */
#pragma once

#include "mastermind/club/club.h"

/* Outside a transaction, for a game as a reply gives it. NULL, perhaps with the error set, unless
 * the computer may help with that game. */
json_t *guidance_for(Request *request, const json_t *game);
