/* The coach and the codebreaker. The solver runs between transactions, never inside one. Those of
 * these that name no game need the database only when someone is logged in. */
#pragma once

#include "mastermind/club/club.h"

/* For the current game, which must be practice. */
json_t *club_hint(Club *club, const char *strategy);
json_t *club_left(Club *club, int64_t limit);

enum { LEFT_LIMIT_MAX = 100000 };

typedef struct {
    const char *board;
    const char *digits;
    const char *strategy;
} Puzzle;

/* For a game played elsewhere. Each move is "GUESS=CLUE". */
json_t *club_suggest(Club *club, Puzzle puzzle, const char *const moves[], size_t count);

/* The computer breaks the player's code. A refused answer changes nothing. */
json_t *club_reverse(Club *club, Puzzle puzzle);
json_t *club_answer(Club *club, const char *clue);
json_t *club_undo(Club *club);

/* 0 means the player's last game. */
json_t *club_review(Club *club, Id game);

/* `move` counts from 1. */
json_t *club_retry(Club *club, Id game, int64_t move);

typedef struct {
    const char *board;
    const char *strategy;
    const char *first;
    int64_t threads; /* 0 for one on each processor */
    bool tree;
} Trial;

enum { TRIAL_THREADS_MAX = 64 };

json_t *club_strategy(Club *club, Trial trial);
