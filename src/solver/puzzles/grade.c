#include "solver/puzzles/grade.h"

#include "mastermind/engine/rating.h"

enum {
    PLAIN_STEP = 1,
    SUBTLE_STEP = 5,
    SUPPOSITION = 12, /* so even the shortest is past the first two levels */
    LINK_OF_A_SUPPOSITION = 2,
    TRYING_CASES = 40,
    UNFINISHED = 1000,
};

/* Where each level starts, and where the last is no longer a pleasure. */
static const int EFFORTS[PUZZLE_LEVEL_MAX + 1] = {3, 6, 13, 28, 55, 130};

static int effort_of_step(const Step *step) {
    Technique technique = step->inference.technique;
    if (technique == TECHNIQUE_CASES)
        return TRYING_CASES;
    if (technique == TECHNIQUE_SUPPOSE)
        return SUPPOSITION + LINK_OF_A_SUPPOSITION * step->chain_length;
    return technique < TECHNIQUE_NO_MISPLACED ? PLAIN_STEP : SUBTLE_STEP;
}

int grade_effort_of(const Proof *proof) {
    int effort = proof->is_partial ? UNFINISHED : 0;
    for (size_t i = 0; i < proof->step_count; i++)
        effort += effort_of_step(&proof->steps[i]);
    return effort;
}

uint8_t grade_level_of(int effort) {
    uint8_t level = 1;
    while (level < PUZZLE_LEVEL_MAX && effort >= EFFORTS[level])
        level++;
    return level;
}

int grade_distance(int effort, uint8_t level) {
    return MAX(EFFORTS[level - 1] - effort, 0) + MAX(effort + 1 - EFFORTS[level], 0);
}

bool grade_is_fair(const Proof *proof) {
    for (size_t i = 0; i < proof->step_count; i++)
        if (proof->steps[i].inference.technique == TECHNIQUE_CASES)
            return false;
    return !proof->is_partial;
}

bool grade_allows_suppositions(uint8_t level) {
    return EFFORTS[level] > SUPPOSITION + PLAIN_STEP;
}
