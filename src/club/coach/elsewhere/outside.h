/* Reading a game that is played elsewhere. Each refuses where the computer may not help. */
#pragma once

#include "mastermind/club/coach/hints.h"
#include "mastermind/solver/solver.h"

/* Its board and digits, with no moves yet. */
bool outside_read_game(Request *request, OutsideGame outside, Position *position);

/* The same, with moves that are each "GUESS=CLUE". */
bool outside_read_position(Request *request, OutsideGame outside, const char *const moves[],
                           size_t count, Position *position);

bool outside_add_move(Request *request, Position *position, Move move);
