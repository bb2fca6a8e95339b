/* The reply of every action that shows a game. */
#pragma once

#include <jansson.h>

#include "mastermind/club/session.h"
#include "mastermind/store/games.h"

/* Ends the transaction as action_finish does, and replies with as much of the game as the session
 * may see, and with its challenge, duel or standing. `record` is NULL after a refusal. What takes
 * the solver is worked out after the transaction, and never fails, since the reply may be of a
 * guess that has been made. */
json_t *game_reply_finish(Request *request, const GameRecord *record);
