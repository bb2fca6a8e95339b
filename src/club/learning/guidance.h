/* What a practice game shows its player unasked: what is known of each digit, and what the last
 * guess overlooked. */
#pragma once

#include "mastermind/club/club.h"

/* Outside a transaction, for a game that has a move. */
json_t *guidance_to_json(const Game *game);
