/* The solver: counting the codes that are left, choosing a guess, and judging one.
 *
 * It is given a budget of work, never of time, so its answers are the same on every machine, with
 * every kernel and any number of threads. Tries are taken as unlimited. On a +unique board it
 * repeats no digit in a guess. It does not use the arena, so it may run on any thread. */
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

/* The position after the first `moves` of a game. */
Position position_in(const Game *game, uint8_t moves);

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

const char *strategy_name(Strategy strategy);

typedef enum {
    SOLVED,
    SOLVE_CONTRADICTION, /* no code fits the clues */
    SOLVE_TOO_LARGE,
    SOLVE_INTERRUPTED,
} SolveResult;

/* ---- Counting ---- */

/* How many codes fit, exactly. Also gives `wanted` of them in order, from the one at index `first`,
 * or as many as there are. */
SolveResult count_codes(const Position *position, const Progress *progress, uint32_t *count,
                        uint32_t first, uint32_t wanted, Code codes[]);

/* A smallest set of moves whose clues cannot all be true, bit 0 for the first. 0 if they can. */
uint32_t smallest_contradiction(const Position *position, const Progress *progress);

/* ---- Advice ---- */

typedef struct {
    Code guess;
    uint32_t candidates;
    Strategy strategy; /* the one that was used */
    bool estimated;    /* chosen from a sample */
} Advice;

SolveResult advise(const Position *position, Strategy strategy, const Progress *progress,
                   Advice *advice);

/* ---- Review ---- */

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

extern const char *const VERDICT_NAMES[VERDICT_COUNT];

/* docs/coach.md defines cost, skill, luck and the verdicts. */
typedef struct {
    uint32_t before; /* codes that fitted */
    uint32_t after;
    Code best; /* the guess itself, if none was better */
    bool cost_known;
    double cost;
    double expected_after;      /* the codes that the guess leaves on average, */
    double best_expected_after; /* and that the best guess leaves */
    bool tells_nothing;
    uint8_t skill;
    uint8_t luck;
    Verdict verdict;
} MoveReview;

/* Fills one review for each of the position's moves. */
SolveResult review_moves(const Position *position, const Progress *progress, MoveReview reviews[]);
