/* The reply of every action that shows a game: as much of it as the session may see, with its
 * challenge, duel or standing. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

json_t *game_reply(Request *request, const GameRecord *record);
