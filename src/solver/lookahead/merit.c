#include "solver/lookahead/merit.h"

#include <math.h>

enum { ENTROPY_SCALE = 1 << 20 };

/* What a part adds to the merit of its guess; or for Knuth, raises it to. With n candidates:
 * - the expected part is the sum of size², over n;
 * - the information is log n less the sum of size × log size, over n;
 * - the number of parts is n less the sum of size - 1.
 * As n is the same for every guess, the sums alone put guesses in order. */
Merit merit_of_part(Strategy strategy, uint64_t size) {
    switch (strategy) {
    case STRATEGY_EXPECTED: return size * size;
    case STRATEGY_ENTROPY:
        return size ? (Merit)llround(log2((double)size) * ENTROPY_SCALE) * size : 0;
    case STRATEGY_PARTS: return size ? size - 1 : 0;
    default: return size;
    }
}

/* Each part's merit is convex, so moving a secret to a part that is smaller by two or more never
 * makes the whole worse: no split beats the even one. Rounding a logarithm can move a merit by half
 * a unit for each secret, that of the even split and of any other alike. */
Merit merit_at_best(Strategy strategy, size_t secrets, size_t parts) {
    size_t larger = secrets % parts;
    Merit small = merit_of_part(strategy, secrets / parts);
    Merit large = larger ? merit_of_part(strategy, secrets / parts + 1) : small;
    if (strategy == STRATEGY_KNUTH)
        return large;
    Merit merit = large * larger + small * (parts - larger);
    return strategy == STRATEGY_ENTROPY ? merit - MIN(merit, secrets) : merit;
}

void merit_prepare(Scales *scales, Strategy strategy, uint8_t pegs) {
    scales->strategy = strategy;
    scales->pegs = pegs;
    for (size_t size = 0; size < SMALL_PARTS; size++) {
        scales->of_small[size] = merit_of_part(strategy, size);
        for (size_t marks = 0; marks <= pegs; marks++)
            scales->of_marks[marks][size] =
                merit_at_best(strategy, size, merit_clues_with(pegs, marks));
    }
}
