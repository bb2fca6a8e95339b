/* An estimate of the worth of a game's positions, on any board. luck.h says what that is. */
#pragma once

#include "mastermind/solver/solver.h"

typedef struct {
    double before; /* the move */
    double expected_after;
    double after;
} Worths;

/* Fills in one for each move. */
void estimate_worths(const Position *position, Worths worths[]);

/* The most codes that it looks at one by one: of more it takes a sample. */
enum { ESTIMATE_CODES_MAX = 1 << 18 };
