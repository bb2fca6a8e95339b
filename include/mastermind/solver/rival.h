/* The computer as a rival, from one that forgets clues as a beginner does to a perfect one. */
#pragma once

#include "mastermind/solver/solver.h"

/* Its next guess, which the board's rules allow. It is given the clues and never the secret. `seed`
 * is drawn once for a game, and is what makes one game differ from the next. */
SolveResult rival_guess(const Position *position, uint8_t level, uint64_t seed,
                        const Progress *progress, Code *guess);
