/* The computer's side of a duel. It sets all its codes at the start, and breaks each of the
 * player's as soon as it is set, so it never owes a move. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/duels.h"

/* The lowest level that the player has yet to beat. */
uint8_t computer_level_to_beat(Request *request);

/* Its account for that level, which is made when it is first needed. */
Side computer_side(Request *request, uint8_t level);

void computer_set_codes(Request *request, const Duel *duel);

/* Outside a transaction: plays out its game against the player's code. */
bool computer_break_code(Request *request, const Duel *duel, Code secret, Game *game);

void computer_record_game(Request *request, const Duel *duel, uint8_t round, const Game *game,
                          GameRecord *record);
