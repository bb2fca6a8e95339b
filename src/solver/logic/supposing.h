/* Supposing one thing, and showing by simple techniques that it cannot be. */
#pragma once

#include "solver/logic/plan.h"

/* Work is counted in clues read and codes tried. */
typedef int64_t Budget;

/* The supposition that teaches most for its length, with no more clues than `most_clues`. False if
 * there is none, or none was found within the budget. */
bool supposing_find(const Position *position, const Knowledge *known, int most_clues,
                    Budget *budget, Tactic *tactic);

/* The tactic's step, which has no facts if the supposition does not fail within its size. */
Step supposing_step(const Tactic *tactic, const Position *position, const Knowledge *known,
                    Budget *budget);
