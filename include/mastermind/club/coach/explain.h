/* Proofs of what some clues show, under the same rules on help as a hint. */
#pragma once

#include "mastermind/club/coach/hints.h"

/* Each move is "GUESS=CLUE". */
json_t *club_explain(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count);

/* From a game's first `moves` clues, or with 0 from all but a winning one. The game 0 is the
 * current one. */
json_t *club_explain_game(Request *request, Id game, int64_t moves);
