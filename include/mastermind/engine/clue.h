/* Clues: what a guess reveals about the secret. */
#pragma once

#include "mastermind/engine/code.h"

typedef struct {
    uint8_t exact;     /* right digit, right place */
    uint8_t misplaced; /* right digit, wrong place */
    /* Which pegs earned the marks, bit 0 for the first. Both 0 unless the clue is positional. */
    uint8_t exact_at;
    uint8_t misplaced_at;
} Clue;

typedef struct {
    char text[PEGS_MAX + 1];
} ClueText;

/* Exact matches are marked first. Then, left to right, a digit of the guess earns a mark while the
 * secret has an unmarked copy of it. The codes must be of one length. */
Clue clue_for(Code secret, Code guess, bool positional);

bool clue_equal(Clue a, Clue b);

/* The marks: "xy00", or for a positional clue "x0y0". */
ClueText clue_text(Clue clue, uint8_t pegs);

/* One exact and one misplaced, to show how a clue is written. */
ClueText clue_example(uint8_t pegs);

/* Reads a mark for each peg. Unless the board is positional, the 0s may be left out, or the two
 * counts given as "1,2", "1A2B", "1B2C" or "1B2W". Says nothing about whether any secret could give
 * the clue. */
bool clue_parse(const char *text, Board board, Clue *clue);
