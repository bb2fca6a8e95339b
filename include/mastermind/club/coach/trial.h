/* Trying a strategy on every secret of a board. */
#pragma once

#include "mastermind/club/club.h"

typedef struct {
    const char *board;
    const char *strategy;
    const char *first;
    int64_t threads; /* 0 for one on each processor */
    bool tree;
} Trial;

enum { TRIAL_THREADS_MAX = 64 };

json_t *club_strategy(Request *request, Trial trial);
