/* What a practice game shows its player unasked: what is known of each digit, and what the last
 * guess overlooked. */
#pragma once

#include "mastermind/club/club.h"

/* Outside a transaction. Fills in the `guidance` of a reply with a game, where the computer may
 * help with that game. It never fails, since the reply may be that of a guess already made. */
json_t *guidance_added(Request *request, json_t *reply);
