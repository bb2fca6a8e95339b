/* Choosing a guess while a player waits. */
#pragma once

#include "mastermind/solver/solver.h"

typedef struct {
    Code guess;
    uint32_t candidates;
    Strategy strategy; /* the one that was used */
    bool estimated;    /* chosen from a sample */
} Advice;

/* STRATEGY_STRONGEST takes the first of these that is quick: a book, the optimal search, entropy.
 * Only STRATEGY_OPTIMAL can give SOLVE_TOO_LARGE. The advice is good only with SOLVED. */
SolveResult advice_for(const Position *position, Strategy strategy, const Progress *progress,
                       Advice *advice);
