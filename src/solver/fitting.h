/* Finding a code that fits some clues by reasoning, not by trying them all. That is quick on any
 * board. */
#pragma once

#include "mastermind/solver/solver.h"

/* Any code but `secret` that fits. Adds the branches that it tries to `work`. */
bool fitting_other(const Position *position, Code secret, Code *other, int64_t *work);
