/* How well a guess splits the candidates, by each strategy: lower is better. Whole, so that ties
 * are exact. */
#pragma once

#include "mastermind/solver/solver.h"

typedef uint64_t Merit;

enum { SMALL_PARTS = 256 };

typedef struct {
    Strategy strategy;
    Merit of_small[SMALL_PARTS];
    Merit of_marks[PEGS_MAX + 1][SMALL_PARTS]; /* for merit_of_marks */
    uint8_t pegs;
} Scales;

void merit_prepare(Scales *scales, Strategy strategy, uint8_t pegs);

Merit merit_of_part(Strategy strategy, uint64_t size);

/* The merit of two lots of parts together. */
static inline Merit merit_join(const Scales *scales, Merit a, Merit b) {
    return scales->strategy == STRATEGY_KNUTH ? MAX(a, b) : a + b;
}

static inline Merit merit_with_part(const Scales *scales, Merit merit, uint32_t size) {
    return merit_join(scales, merit,
                      size < SMALL_PARTS ? scales->of_small[size]
                                         : merit_of_part(scales->strategy, size));
}

/* No split of so many secrets into at most so many parts is below this. */
Merit merit_at_best(Strategy strategy, size_t secrets, size_t parts);

/* With t marks, from 0 to t are exact. With a mark for every peg, it cannot be all but one; and all
 * is a win. */
static inline size_t merit_clues_with(uint8_t pegs, size_t marks) {
    return marks == pegs ? MAX(pegs, PEGS_MIN) - 1U : marks + 1;
}

/* The same for the secrets that give a guess that number of marks, and no win. */
static inline Merit merit_of_marks(const Scales *scales, size_t marks, uint32_t secrets) {
    return secrets < SMALL_PARTS
               ? scales->of_marks[marks][secrets]
               : merit_at_best(scales->strategy, secrets, merit_clues_with(scales->pegs, marks));
}
