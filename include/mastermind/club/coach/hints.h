/* Advice for a game in play: here, elsewhere, or with the computer as the codebreaker. The solver
 * runs between transactions, never inside one. */
#pragma once

#include "mastermind/club/club.h"

/* For the current game, which must be practice. */
json_t *club_hint(Request *request, const char *strategy);
json_t *club_left(Request *request, int64_t limit);

enum { LEFT_LIMIT_MAX = 100000 };

/* A game that the club does not hold. */
typedef struct {
    const char *board;
    const char *digits;
    const char *strategy;
} OutsideGame;

/* Each move is "GUESS=CLUE". */
json_t *club_suggest(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count);

/* The computer breaks the player's code. A refused answer changes nothing. */
json_t *club_reverse(Request *request, OutsideGame outside);
json_t *club_answer(Request *request, const char *clue);
json_t *club_undo(Request *request);
