/* Looking for a second code that fits some clues. */
#pragma once

#include "mastermind/solver/solver.h"

/* Any code but `secret` that fits. Adds the branches that it tries to `work`. */
bool rivals_find(const Position *position, Code secret, Code *rival, int64_t *work);
