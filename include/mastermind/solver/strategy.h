/* Playing a strategy against every secret of a board. */
#pragma once

#include "mastermind/solver/solver.h"

enum {
    THREADS_MAX = 64,
    /* Guesses for one secret. A wide margin over what the strategies take, not a proven bound. */
    DEPTH_MAX = 64,
};

/* A guess, and what to guess after each clue that does not win. */
typedef struct Tree Tree;
struct Tree {
    Code guess;
    Clue clue; /* the one that led here */
    uint16_t branch_count;
    uint32_t candidates;
    Tree *branches;
};

typedef struct {
    Board board;
    Strategy strategy;
    const Code *first; /* NULL to let the strategy choose */
    unsigned threads;
    /* With STRATEGY_OPTIMAL, if not 0: try only this many guesses in each position that is
     * supposed, and more in those of the tree. The result is then not proven, and the board may be
     * larger. Books are made this way. */
    unsigned breadth;
    uint32_t exact_up_to; /* with a breadth: a branch of so many candidates or fewer is searched in
                             full */
} StrategyRequest;

typedef struct {
    Tree tree;
    uint64_t total; /* guesses, over all secrets */
    uint32_t worst;
    uint32_t histogram[DEPTH_MAX]; /* [0] counts the secrets found in one guess */
} StrategyResult;

const char *strategy_name(Strategy strategy);

/* The most secrets for which the work is worth starting. */
uint32_t strategy_secrets_max(const StrategyRequest *request);

/* Always searches; never reads a book. Free the result's tree whatever is returned. */
SolveResult strategy_play(const StrategyRequest *request, const Progress *progress,
                          StrategyResult *result);

void strategy_tree_free(Tree *tree);
