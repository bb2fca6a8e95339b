/* The session's current game, which is what the id 0 means here. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

/* Stores a game for the player, starting now, and makes it the current one. If they have too many
 * practice games open, the one played longest ago is resigned, and the reply says so. */
bool current_start(Request *request, GameRecord *record);

/* Makes one of the player's open games the current one: for 0, the one played last. */
bool current_resume(Request *request, Id id, GameRecord *record);

bool current_find(Request *request, Id id, GameRecord *record);

/* Refuses a game in which the session cannot move. */
bool current_find_own_open(Request *request, Id id, GameRecord *record);

/* Notes the game that the player has turned to, for those who watch. */
void current_note_played(Request *request, Id game);
