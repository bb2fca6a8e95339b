/* The luck in a game's clues, measured in guesses.
 *
 * A position's worth is the number of guesses that are still to be expected from it. A clue's luck
 * is the worth after its guess, averaged over the clues that could have come, less the worth after
 * the one that came. So it averages zero for any way of playing, even where the worth is only an
 * estimate; a good estimate just takes out more of the spread. */
#pragma once

#include "mastermind/solver/solver.h"

typedef struct {
    double total; /* over all the clues */
    /* What each guess threw away: one, plus the worth to be expected after it, less the worth
     * before it. Where the worth is exact, this is the review's cost. */
    double losses[TRIES_MAX];
} Luck;

/* Some code must fit the position. It takes some tens of milliseconds on the largest boards. */
Luck luck_in(const Position *position);

/* About how many microseconds that takes for a usual game, to budget work on many. */
int64_t luck_work(Board board);

/* The mean of perfect play, on a board where the worth is exact. Else 0. */
double luck_perfect_mean(Board board);
