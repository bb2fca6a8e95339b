/* A game as the `game` object of replies and exports. */
#pragma once

#include "club/sight.h"

json_t *game_to_json(const GameRecord *record, Sight sight);
