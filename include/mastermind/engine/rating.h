/* Glicko-2 ratings, as described by Mark Glickman in "Example of the Glicko-2 system". */
#pragma once

#include "mastermind/base/common.h"
#include "mastermind/engine/board.h"

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Rating;

#define RATING_START ((Rating){.rating = 1500, .deviation = 350, .volatility = 0.06})

/* A rating is provisional with fewer duels than this, or when the last is older than that. */
enum { RATING_DUELS_MIN = 5 };
#define RATING_LIFE (365 * DAY)

/* Whether duels and puzzles on the board count for a rating. On one that is easier than the classic
 * board, a rating could be had for little. */
bool rating_counts_board(Board board);

typedef struct {
    Rating opponent;
    double score; /* 1 for a win, 0.5 for a draw, 0 for a loss */
} Encounter;

/* The rating after one period of at least one encounter. */
Rating rating_after(Rating before, const Encounter encounters[], size_t count);

enum {
    PUZZLE_LEVEL_MAX = 5,
    RATING_PUZZLES_MIN = 5, /* with fewer, a puzzle rating is provisional */
};

/* The rating after one try at a puzzle of that level. */
Rating rating_after_puzzle(Rating before, uint8_t level, bool solved);

/* The level that suits the rating. While that is unsure, it errs on the easy side. */
uint8_t rating_puzzle_level(Rating rating);

/* What the table of strength is in order of: the mean of some games' figures, plus a margin for how
 * few they are. It is rounded to hundredths, so that ranks can be counted from a few tallies. */
double rating_of_strength(double total, int64_t games);
