/* When the computer may help. It never does with a game that counts and is still open, however its
 * clues are brought to it. These run outside a transaction. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/solver/solver.h"
#include "mastermind/store/games.h"

/* Refuses all but teachers and the owner while the club's coach is off. */
bool fair_help_is_on(Request *request);

/* The same, and while the current game is open and not practice. */
bool fair_help_allowed(Request *request);
bool fair_help_refuse(Request *request);

/* A game to go through, or with 0 the player's last. The second also refuses one that is
 * still open, if it counts or the coach is off. */
bool fair_help_find_unsealed_game(Request *request, Id id, GameRecord *record);
bool fair_help_find_game(Request *request, Id id, GameRecord *record);

/* Refuses the clues of the player's open games that count, or of their rated puzzle. `source` is
 * the game that they come from, or NULL if they were typed. */
bool fair_help_allows_clues(Request *request, const Position *asked, const GameRecord *source);

/* These two run inside a transaction, and refuse nothing. The second says whether an open practice
 * game may show what is known of each digit. */
bool fair_help_has_coach(const Request *request);
bool fair_help_may_guide(Request *request, const GameRecord *record);
