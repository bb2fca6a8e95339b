/* Counting the codes that fit a position, and finding out why none does. */
#pragma once

#include "mastermind/solver/solver.h"

/* How many codes fit, exactly. Also gives `wanted` of them in order, from the one at index `first`,
 * or as many as there are. */
SolveResult census_count(const Position *position, const Progress *progress, uint32_t *count,
                         uint32_t first, uint32_t wanted, Code codes[]);

/* A smallest set of moves whose clues cannot all be true, bit 0 for the first. 0 if they can, or if
 * the work is stopped. */
uint32_t census_contradiction(const Position *position, const Progress *progress);

/* The count alone, which takes some milliseconds at most. */
uint32_t census_size(const Position *position);
