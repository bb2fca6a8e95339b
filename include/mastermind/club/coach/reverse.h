/* The computer breaks the player's code. A refused answer changes nothing. */
#pragma once

#include "mastermind/club/coach/hints.h"

json_t *club_reverse(Request *request, OutsideGame outside);
json_t *club_answer(Request *request, const char *clue);
json_t *club_undo(Request *request);
json_t *club_reverse_stop(Request *request);
