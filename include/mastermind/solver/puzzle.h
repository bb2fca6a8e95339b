/* Puzzles: clues that exactly one code fits, graded by their proofs. */
#pragma once

#include "mastermind/solver/proof.h"

/* Whether any code but `secret` fits. It stops at the first, so it is quick on any board. */
bool puzzle_has_other_code(const Position *position, Code secret);

/* From 1 to PUZZLE_LEVEL_MAX. docs/learning.md says what makes each level. */
uint8_t puzzle_level_of(const Proof *proof);

typedef struct {
    Position position; /* none of its clues is spare, and none is a win */
    Code secret;
    uint8_t level;
} Puzzle;

/* One seed gives one puzzle. It is of the level asked for, or of the nearest that is found within a
 * budget of work: a small board has no hard puzzles, and a large one no easy ones. */
SolveResult puzzle_make(Board board, uint8_t level, uint64_t seed, const Progress *progress,
                        Puzzle *puzzle);
