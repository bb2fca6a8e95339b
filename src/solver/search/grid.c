#include "solver/search/grid.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"

enum {
    BAND_OF_ROWS = 15,       /* candidates whose clues are filled in together */
    BYTES_BESIDE_CLUES = 32, /* for each guess: its room in the list and in the search */
};

/* The grid's guesses must serve every later position. A colour that is absent from a set is absent
 * from its parts, so that symmetry lasts. Any guess may end the others, so they are left to the
 * search. */
static Sameness lasting_sameness(const Model *model, Entries candidates) {
    static const Symmetry NONE = {0};
    return symmetry_among(model, &NONE, model_colours_in(candidates));
}

double grid_size(const Model *model, Entries candidates) {
    Sameness sameness = lasting_sameness(model, candidates);
    double guesses = model->board.hard ? (double)candidates.count : codes_count_guesses(&sameness);
    size_t clue_size = model->board.positional ? sizeof(ClueId) : 1;
    return (double)(candidates.count * clue_size + BYTES_BESIDE_CLUES) * guesses;
}

static void list_all_guesses(Grid *grid) {
    Entries candidates = grid->candidates;
    if (grid->model->board.hard) {
        for (size_t i = 0; i < candidates.count; i++)
            codes_add(&grid->guesses, candidates.items[i].code);
    } else {
        Sameness sameness = lasting_sameness(grid->model, candidates);
        codes_list_guesses(&grid->guesses, &sameness, PRUNE_ROUGHLY);
    }
}

/* A band at a time: the kernel prepares a block of guesses once for all of its targets, and yet
 * writes to only a few distant places in memory. */
static void fill_rows(Grid *grid) {
    Entries candidates = grid->candidates;
    grid->rows = memory_allocate_aligned(candidates.count * grid->stride, sizeof(Row));
    for (size_t from = 0; from < candidates.count; from += BAND_OF_ROWS) {
        size_t count = MIN(candidates.count - from, BAND_OF_ROWS);
        Target targets[BAND_OF_ROWS];
        kernel_make_targets(targets, grid->guesses.pegs, candidates.items + from, count);
        for (size_t first = 0; first < grid->guesses.count; first += LANES) {
            Row *rows = grid->rows + from * grid->stride + first / LANES;
            grid->model->kernel->mark(&grid->guesses, first, targets, count, rows, grid->stride);
        }
    }
}

static void fill_marks(Grid *grid) {
    size_t width = grid->stride * LANES;
    grid->marks = memory_allocate_aligned(grid->candidates.count * width, sizeof(ClueId));
    for (size_t i = 0; i < grid->candidates.count; i++)
        for (size_t guess = 0; guess < grid->guesses.count; guess++)
            grid->marks[i * width + guess] =
                model_positional_mark(grid->guesses.pegs, grid->candidates.items[i].code,
                                      codes_at(&grid->guesses, guess));
}

/* A kernel reads whole blocks. Copies of the last guess, past the end of the list, change neither
 * the least nor the most of anything that is taken over all the lanes. */
static void pad_last_block(CodeList *guesses) {
    size_t count = guesses->count;
    while (guesses->count % LANES)
        codes_add(guesses, codes_at(guesses, count - 1));
    guesses->count = count;
}

/* A kernel reads the same block of many candidates, a stride apart. If that is an odd number of
 * cache lines, those rows spread over the whole cache instead of fighting for a few places in it. A
 * row is one line. */
static size_t stride_for(size_t guesses) {
    return (guesses + LANES - 1) / LANES | 1;
}

Grid grid_make(const Model *model, Entries candidates) {
    size_t count = candidates.count;
    Secret *everyone = memory_allocate(count, sizeof *everyone);
    Grid grid = {.model = model,
                 .candidates = candidates,
                 .everyone = {everyone, count},
                 .keys = memory_allocate(count, sizeof(Key)),
                 .colours = memory_allocate(count, sizeof(Colours)),
                 .as_guess = memory_allocate(count, sizeof(uint32_t)),
                 .guesses.pegs = model->board.pegs};
    list_all_guesses(&grid);
    for (size_t i = 0; i < count; i++) {
        everyone[i] = (Secret)i;
        grid.keys[i] = key_of_code(candidates.items[i].code);
        grid.colours[i] = model_colours_in((Entries){candidates.items + i, 1});
        /* A candidate has no absent colour, so it is in the list. */
        grid.as_guess[i] =
            (uint32_t)codes_place(&grid.guesses, 0, grid.guesses.count, candidates.items[i].code);
    }
    pad_last_block(&grid.guesses);
    grid.stride = stride_for(grid.guesses.count);
    if (model->board.positional)
        fill_marks(&grid);
    else
        fill_rows(&grid);
    return grid;
}

void grid_free(Grid *grid) {
    free((void *)grid->everyone.items);
    free(grid->keys);
    free(grid->colours);
    free(grid->as_guess);
    free(grid->rows);
    free(grid->marks);
    codes_free(&grid->guesses);
}
