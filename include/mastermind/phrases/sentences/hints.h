/* What there is to say of a hint. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"

const char *phrase_codes_left(const json_t *reply);
const char *phrase_how_chosen(const json_t *reply);

/* For the game in which the computer guesses. The digits and the code are as they are to be shown.
 */
const char *phrase_reverse_task(Board board, const char *digits);
const char *phrase_reverse_outcome(const char *code, int64_t guesses);

/* Of a guess that is advised though the clues rule it out. */
const char *phrase_test_guess(const char *guess);
