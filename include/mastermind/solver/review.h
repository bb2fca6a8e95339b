/* Judging the moves of a game. */
#pragma once

#include "mastermind/solver/solver.h"

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

extern const char *const REVIEW_VERDICT_NAMES[VERDICT_COUNT];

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
