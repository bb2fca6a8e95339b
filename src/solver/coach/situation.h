/* The ways to choose a guess while a player waits, each within its budget of work. */
#pragma once

#include "solver/counting/candidates.h"
#include "solver/symmetry.h"

/* One position, as the solver holds it. */
typedef struct {
    const Model *model;
    const Progress *progress;
    const Candidates *candidates;
    const Symmetry *symmetry;
    double share; /* of each budget that it may spend */
} Situation;

typedef struct {
    Packed best;
    uint32_t best_total;   /* guesses, over all the candidates */
    uint32_t played_total; /* the same after starting with the guess played, if there is one */
} PerfectPlay;

typedef enum { PATIENCE_BLINK, PATIENCE_SECONDS } Patience;

/* False if that is too much work, or the work is stopped. `played` may be NULL, and then only the
 * best guess is sure to be filled in. */
bool situation_perfect_play(const Situation *situation, const Packed *played, Patience patience,
                            PerfectPlay *play);

/* By a strategy that looks one move ahead; from samples if need be, which sets `estimated`. */
Packed situation_look_ahead(const Situation *situation, Strategy strategy, bool *estimated);
