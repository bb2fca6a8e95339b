/* Puzzles for paper, with their answers and proofs. Nothing of them is stored. */
#pragma once

#include "mastermind/club/club.h"

enum { WORKSHEET_PUZZLES_MAX = 12 };

typedef struct {
    const char *board;
    const char *seed; /* one word gives one sheet. NULL draws a word */
    int64_t level;
    int64_t count;
} Worksheet;

json_t *club_worksheet(Request *request, Worksheet asked);
