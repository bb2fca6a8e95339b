/* A player's summaries, worked out from all of their games. This serves imports and changes of
 * zone, and is the check on the summaries that are kept a game at a time. */
#pragma once

#include "mastermind/store/store.h"

void store_summarise_player(Store *store, Id player);

/* Whether what is kept equals what would be worked out. */
bool store_summaries_are_sound(Store *store, Id player);
