/* The solver: counting the codes that are left, choosing a guess, and judging one.
 *
 * It is given a budget of work, never of time, so its answers are the same on every machine, with
 * every kernel and any number of threads. Tries are taken as unlimited. On a +unique board it
 * repeats no digit in a guess. It does not use the arena, so it may run on any thread.
 *
 * These are the types that its parts share. */
#pragma once

#include "mastermind/base/progress.h"
#include "mastermind/engine/game.h"

/* What is known of a secret. */
typedef struct {
    Board board;
    Digits digits;
    uint8_t move_count;
    Move moves[TRIES_MAX];
} Position;

typedef enum {
    STRATEGY_SIMPLE,   /* the lowest code that fits */
    STRATEGY_KNUTH,    /* the smallest largest part */
    STRATEGY_EXPECTED, /* the smallest expected part */
    STRATEGY_ENTROPY,  /* the most information */
    STRATEGY_PARTS,    /* the most parts */
    STRATEGY_OPTIMAL,  /* the fewest guesses over all secrets */
    STRATEGY_COUNT,
    STRATEGY_STRONGEST = STRATEGY_COUNT, /* asked for: the best that a player need not wait for */
    STRATEGY_BOOK,                       /* answered: from a book that is not proven optimal */
} Strategy;

typedef enum {
    SOLVED,
    SOLVE_CONTRADICTION, /* no code fits the clues */
    SOLVE_TOO_LARGE,
    SOLVE_INTERRUPTED,
} SolveResult;
