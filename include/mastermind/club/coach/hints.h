/* Advice for a game in play: here or elsewhere. The solver runs between transactions, never inside
 * one. */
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
