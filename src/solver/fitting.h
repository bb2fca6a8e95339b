/* Finding the codes that fit some clues by reasoning, not by trying them all. That is quick on any
 * board once the clues leave few. */
#pragma once

#include "mastermind/solver/solver.h"

/* Returns whether to stop. */
typedef bool FittingVisitor(Code code, void *context);

/* Hands each to `visit`, in no useful order, and is true if that stopped it. Adds the branches that
 * it tries to `work`. */
bool fitting_each(const Position *position, FittingVisitor *visit, void *context, int64_t *work);

/* Any code but `secret` that fits. */
bool fitting_other(const Position *position, Code secret, Code *other, int64_t *work);
