/* Puzzles. A player has one at a time, which waits until it is answered. */
#pragma once

#include "mastermind/club/tables/tables.h"

typedef struct {
    const char *board;
    int64_t level; /* 0 to follow the player's rating */
    bool mine;     /* a position of their own in which they missed the one code left */
} NewPuzzle;

/* The open puzzle, if it is what is asked for. Else a new one, unless the open one is rated. */
json_t *club_puzzle(Request *request, NewPuzzle asked);

/* The player's latest, open or not. */
json_t *club_puzzle_show(Request *request);

/* These are for the open one, and refuse any `id` but its own or 0. */
json_t *club_puzzle_answer(Request *request, Id id, const char *code);
json_t *club_puzzle_hint(Request *request, Id id);

json_t *club_puzzle_ratings(Request *request, TableRequest asked);
