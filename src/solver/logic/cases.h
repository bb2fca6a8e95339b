/* The last resort: trying every code that the facts allow against some clues. */
#pragma once

#include "solver/logic/supposing.h"

/* With as few clues as it can find, and no more than `most_clues`. False if those show nothing new,
 * or the budget does not stretch to so many codes. */
bool cases_find(const Position *position, const Knowledge *known, int most_clues, Budget *budget,
                Tactic *tactic);

/* What all the codes that fit the tactic's clues have in common. Nothing if it has outgrown its
 * size. */
Inference cases_infer(const Tactic *tactic, const Position *position, const Knowledge *known,
                      Budget *budget);
