/* The reply of every action that shows a game: as much of it as the session may see, with its
 * challenge, duel or standing. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

json_t *game_reply(Request *request, const GameRecord *record);

/* Ends the transaction as action_finish does, and then adds to such a reply what takes the solver
 * or would hold up other writers: guidance in practice; and once the game is over, its figure, the
 * player's strength, and a daily's summary. That part never fails, since the reply may be of a
 * guess that has been made. */
json_t *game_reply_finish(Request *request, json_t *reply);
