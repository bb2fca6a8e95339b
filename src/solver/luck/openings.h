/* The book of openings: the least cost of every position of `classic` after up to two guesses.
 *
 * It is data/openings.txt, which starts with the line "openings BOARD". Shuffling pegs and renaming
 * digits changes no cost, so it has a line only for the usual form of each run of guesses. After
 * the guesses and '=' comes the cost of each part of more than two codes that they make, in the
 * order of the first guess's clue ids and then the second's. */
#pragma once

#include <stdio.h>

#include "solver/search/bounds.h"

enum { OPENING_GUESSES = 2 };

/* The parts that some guesses make of all the secrets. A guess that is not made has only the clue
 * 0. */
typedef struct {
    uint16_t sizes[SORTED_CLUES_MAX][SORTED_CLUES_MAX];
    Cost costs[SORTED_CLUES_MAX][SORTED_CLUES_MAX];
} OpeningParts;

/* The number of tries does not matter, as the solver takes them to be unlimited. */
bool openings_cover(Board board);

/* Of all the secrets, before any guess. */
Cost openings_least_cost(void);

/* For the position's first `guesses`. `secrets` are all of the board's. */
void openings_look_up(const Model *model, Entries secrets, const Position *position, size_t guesses,
                      OpeningParts *parts);

/* Writes the book, by search. */
void openings_write(Board board, FILE *out);
