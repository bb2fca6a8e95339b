/* The grid: the clue of every candidate of one position against every guess that can matter there,
 * worked out once. The search only reads it, so threads share it. */
#pragma once

#include "solver/kernels/kernel.h"
#include "solver/search/memos.h"

/* A candidate, by its place in the grid. */
typedef uint16_t Secret;

typedef struct {
    const Secret *items; /* ascending */
    size_t count;
} Set;

typedef struct {
    const Model *model;
    Entries candidates;
    Set everyone;
    Key *keys;          /* of each candidate */
    Colours *colours;   /* that each candidate has */
    uint32_t *as_guess; /* each candidate's place among the guesses */
    CodeList guesses;
    size_t stride; /* in rows, from one candidate's clues to the next's */
    Row *rows;     /* sorted clues; NULL on a positional board */
    ClueId *marks; /* positional clues; else NULL */
} Grid;

/* About how many bytes a grid would take, leaving out the padding at the end of each stride. */
double grid_size(const Model *model, Entries candidates);

/* The candidates must outlive it, and number from 1 to UINT16_MAX. */
Grid grid_make(const Model *model, Entries candidates);
void grid_free(Grid *grid);

static inline ClueId grid_clue(const Grid *grid, Secret secret, size_t guess) {
    size_t index = secret * grid->stride * LANES + guess;
    return grid->rows ? ((const uint8_t *)grid->rows)[index] : grid->marks[index];
}
