/* The exact worth of a game's positions, on a board that has a book of openings. */
#pragma once

#include "solver/luck/estimate.h"

/* The worth before the first guess. */
double exact_perfect_mean(Board board);

/* Fills in one for each move, of which there must be some. */
void exact_worths(const Position *position, Worths worths[]);
