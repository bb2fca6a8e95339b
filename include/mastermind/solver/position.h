/* Positions, from the games that the engine keeps. */
#pragma once

#include "mastermind/solver/solver.h"

/* The position after the first `moves` of a game. */
Position position_in(const Game *game, uint8_t moves);
