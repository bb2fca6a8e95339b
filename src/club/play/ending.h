/* Ending a game, and taking it into the tables. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

/* `state` is the game's own if it has ended by itself. */
void ending_record(Request *request, GameRecord *record, GameState state, Millis moment);

/* Loses an open game of a challenge or a duel to a deadline. Does nothing for the id 0. */
void ending_cut_short(Request *request, Id id, Millis moment);
