/* What the search for the least cost works with: the costs that are known, the grid of clues,
 * and lower bounds. */
#include <stdlib.h>
#include <string.h>

#include "solver/search/search.h"

/* ---- Memos ---- */

static inline Key key_of_code(Packed code) {
    return (Key){scramble(2 * (uint64_t)code), scramble(2 * (uint64_t)code + 1)};
}

enum { SLOT_BITS_MIN = 12, SLOT_BITS_MAX = 22 };

Memos memos_make(size_t candidates) {
    size_t slots = (size_t)1 << SLOT_BITS_MIN;
    while (slots < candidates * candidates / 16 && slots < (size_t)1 << SLOT_BITS_MAX)
        slots *= 2;
    return (Memos){memory_allocate(slots, sizeof(MemoSlot)), slots - 1};
}

void memos_free(Memos *memos) {
    free(memos->slots);
}

/* The place of each in order. Equal ones keep theirs. */
static void rank_all(const uint32_t marks[], size_t count, uint8_t ranks[]) {
    for (size_t i = 0; i < count; i++) {
        unsigned rank = 0;
        for (size_t other = 0; other < count; other++)
            rank += ((uint64_t)marks[other] << 4 | other) < ((uint64_t)marks[i] << 4 | i);
        ranks[i] = (uint8_t)rank;
    }
}

static uint32_t stir(uint32_t number) {
    number *= 0x9E3779B1;
    return (number ^ number >> 15) * 0x85EBCA77;
}

/* Pegs and colours are told apart by how often each colour stands on each peg. */
Key memos_key_of_shape(const Model *model, const Entry codes[], const uint16_t chosen[],
                       size_t count) {
    Board board = model->board;
    uint32_t often[PEGS_MAX][COLOURS_MAX] = {{0}};
    for (size_t i = 0; i < count; i++)
        for (size_t peg = 0; peg < board.pegs; peg++)
            often[peg][codes[chosen[i]].code >> 4 * peg & 0xF]++;

    uint32_t colour_marks[COLOURS_MAX] = {0};
    for (size_t peg = 0; peg < board.pegs; peg++)
        for (size_t colour = 0; colour < board.colours; colour++)
            colour_marks[colour] += stir(often[peg][colour]);
    uint32_t peg_marks[PEGS_MAX] = {0};
    for (size_t peg = 0; peg < board.pegs && !board.positional;
         peg++) /* whose pegs are not alike */
        for (size_t colour = 0; colour < board.colours; colour++)
            peg_marks[peg] += stir(often[peg][colour] + colour_marks[colour]);
    uint8_t new_peg[PEGS_MAX] = {0};
    rank_all(peg_marks, board.pegs, new_peg);
    for (size_t peg = 0; peg < board.pegs; peg++)
        for (size_t colour = 0; colour < board.colours; colour++)
            colour_marks[colour] += stir(often[peg][colour] * PEGS_MAX + new_peg[peg]);
    uint8_t new_colour[COLOURS_MAX] = {0};
    rank_all(colour_marks, board.colours, new_colour);

    Key key = {0};
    for (size_t i = 0; i < count; i++) {
        Packed changed = 0;
        for (size_t peg = 0; peg < board.pegs; peg++)
            changed |= (Packed)new_colour[codes[chosen[i]].code >> 4 * peg & 0xF]
                       << 4 * new_peg[peg];
        key_add(&key, key_of_code(changed));
    }
    return key;
}

/* ---- The grid ---- */

static inline ClueId grid_clue(const Grid *grid, Secret secret, size_t guess) {
    size_t index = secret * grid->stride * LANES + guess;
    return grid->rows ? ((const uint8_t *)grid->rows)[index] : grid->marks[index];
}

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

/* ---- Bounds ---- */

enum {
    FEW = 12, /* secrets: among more, one that tells nearly all apart is too rare to look for */
    /* Up to this many secrets for each branch, good guesses seldom have a part large enough to
     * spill, so the kernel is spared the counting. That can only lower a bound, so it is safe. */
    NO_SPILL_RATIO = 3,
    SCALAR_STEPS = 1, /* a clue looked up alone costs about as much as a row of them */
};

/* Each round costs one guess for every secret that is not yet found. */
Cost bounds_by_count(size_t count, unsigned branches) {
    size_t cost = 0;
    for (size_t found_now = 1; count; found_now *= MAX(branches, 1)) {
        cost += count;
        count -= MIN(count, found_now);
    }
    return (Cost)cost;
}

Surveyor bounds_surveyor_make(const Grid *grid) {
    return (Surveyor){.grid = grid,
                      .at = memory_allocate(grid->everyone.count, sizeof(uint32_t)),
                      .split = memory_allocate(1, sizeof(Split)),
                      .prospects = memory_reallocate(NULL, grid->guesses.count, sizeof(Prospect))};
}

void bounds_surveyor_free(Surveyor *surveyor) {
    free(surveyor->at);
    free(surveyor->split);
    free(surveyor->prospects);
}

void bounds_count_parts(Surveyor *surveyor, Set set, size_t guess) {
    Split *split = surveyor->split;
    split_clear(split);
    for (size_t i = 0; i < set.count; i++)
        split_add(split, grid_clue(surveyor->grid, set.items[i], guess));
    surveyor->work += set.count * SCALAR_STEPS;
}

/* One survey in progress. */
typedef struct {
    Surveyor *surveyor;
    Set set;
    unsigned branches;
    Cost floor;
    Cost limit;
    Cost least;
} Survey;

static void note(Survey *survey, size_t guess, Cost bound) {
    Surveyor *surveyor = survey->surveyor;
    if (bound < survey->least) {
        survey->least = bound;
        surveyor->leader = guess;
    }
    if (bound < survey->limit && guess < surveyor->grid->guesses.count)
        surveyor->prospects[surveyor->prospect_count++] =
            (Prospect){.guess = (uint32_t)guess, .bound = bound};
}

/* Bounds a guess by the sizes of its parts. `sizes` are by clue, `stride` apart; `clues` are those
 * to look at, or NULL for the first `count`. */
static void note_parts(Survey *survey, size_t guess, const uint32_t sizes[], size_t stride,
                       const ClueId clues[], size_t count) {
    Cost bound = (Cost)survey->set.count;
    unsigned branches = 0;
    for (size_t i = 0; i < count; i++) {
        size_t clue = clues ? clues[i] : i;
        if (clue != survey->surveyor->grid->model->win && sizes[clue * stride]) {
            bound += bounds_by_count(sizes[clue * stride], survey->branches);
            branches++;
        }
    }
    survey->surveyor->branches = MAX(survey->surveyor->branches, branches);
    note(survey, guess, bound);
}

/* For positional clues, which no kernel knows, and for hard boards, where the only guesses are the
 * set's own members. */
static void survey_one_by_one(Survey *survey) {
    Surveyor *surveyor = survey->surveyor;
    const Grid *grid = surveyor->grid;
    bool hard = grid->model->board.hard;
    size_t guesses = hard ? survey->set.count : grid->guesses.count;
    for (size_t i = 0; i < guesses; i++) {
        size_t guess = hard ? grid->as_guess[survey->set.items[i]] : i;
        bounds_count_parts(surveyor, survey->set, guess);
        note_parts(survey, guess, surveyor->split->sizes, 1, surveyor->split->clues,
                   surveyor->split->count);
    }
}

static Sheet sheet_for(const Survey *survey, size_t first, size_t from) {
    const Grid *grid = survey->surveyor->grid;
    return (Sheet){.base = grid->rows + first / LANES,
                   .at = survey->surveyor->at + from,
                   .count = MIN(survey->set.count - from, ROWS_MAX),
                   .win = grid->model->win};
}

/* For a set that needs several sheets. Its sizes do not fit in lanes, so the kernel only counts. */
static void survey_many(Survey *survey) {
    const Grid *grid = survey->surveyor->grid;
    size_t clues = grid->model->win + 1U;
    for (size_t first = 0; first < grid->guesses.count; first += LANES) {
        uint32_t sizes[SORTED_CLUES_MAX][LANES] = {{0}};
        for (size_t from = 0; from < survey->set.count; from += ROWS_MAX) {
            Sheet sheet = sheet_for(survey, first, from);
            kernel_add_tally(grid->model->kernel, &sheet, sizes);
        }
        for (size_t lane = 0; lane < LANES; lane++)
            note_parts(survey, first + lane, &sizes[0][lane], LANES, NULL, clues);
        survey->surveyor->work += 2 * survey->set.count + LANES / 2;
    }
}

/* No part of a sheet is larger than UINT8_MAX, so that capacity is as good as none. A survey that
 * lists prospects always counts the spill, because their bounds order and cut the search. */
static Capacities capacities_for(const Survey *survey) {
    unsigned b = survey->branches;
    bool lists_prospects = survey->limit > 0;
    if (!lists_prospects && survey->set.count <= (size_t)NO_SPILL_RATIO * b)
        return (Capacities){UINT8_MAX, UINT8_MAX};
    return (Capacities){.within_two = (uint8_t)MIN(1 + b, UINT8_MAX),
                        .within_three = (uint8_t)MIN(1 + b + b * b, UINT8_MAX)};
}

/* For a set that fits one sheet. Only the guesses that are prospects, or that lower the least
 * bound, are looked at. */
static void survey_by_kernel(Survey *survey) {
    Surveyor *surveyor = survey->surveyor;
    const Grid *grid = surveyor->grid;
    Capacities capacities = capacities_for(survey);
    Cost perfect = (Cost)(2 * survey->set.count - 1);
    Row most_branches = {{0}};
    for (size_t first = 0; first < grid->guesses.count; first += LANES) {
        Sheet sheet = sheet_for(survey, first, 0);
        Cost of_use = MAX(MAX(survey->least, survey->limit), perfect + 1) - 1;
        Row excess;
        Lanes lanes = grid->model->kernel->excess(
            &sheet, capacities, (uint8_t)MIN(of_use - perfect, UINT8_MAX), &excess, &most_branches);
        for (; lanes; lanes &= lanes - 1) {
            size_t lane = (size_t)__builtin_ctzll(lanes);
            note(survey, first + lane, perfect + excess.lane[lane]);
        }
        surveyor->work += 2 * survey->set.count + LANES / 2;
        if (!survey->limit && survey->least <= survey->floor) {
            surveyor->branches = survey->branches;
            return;
        }
    }
    for (size_t lane = 0; lane < LANES; lane++)
        surveyor->branches = MAX(surveyor->branches, most_branches.lane[lane]);
}

Cost bounds_by_survey(Surveyor *surveyor, Set set, SurveyTerms terms) {
    const Grid *grid = surveyor->grid;
    Survey survey = {.surveyor = surveyor,
                     .set = set,
                     .branches = terms.branches,
                     .floor = terms.floor,
                     .limit = terms.limit,
                     .least = UINT32_MAX};
    surveyor->prospect_count = 0;
    surveyor->branches = 0;
    if (!grid->rows || grid->model->board.hard) {
        survey_one_by_one(&survey);
        return survey.least;
    }
    for (size_t i = 0; i < set.count; i++)
        surveyor->at[i] = (uint32_t)(set.items[i] * grid->stride);
    if (set.count > ROWS_MAX)
        survey_many(&survey);
    else
        survey_by_kernel(&survey);
    return survey.least;
}

bool bounds_leader_is_exact(Surveyor *surveyor, Set set) {
    if (set.count > (size_t)2 * surveyor->branches + 1)
        return false;
    bounds_count_parts(surveyor, set, surveyor->leader);
    const Split *split = surveyor->split;
    for (size_t i = 0; i < split->count; i++)
        if (split->sizes[split->clues[i]] > 2)
            return false;
    return true;
}

/* One secret at most is found by the first guess, so n secrets cost at least 2n - 1. They cost just
 * that only if a candidate tells all the others apart, as either of two does. Failing that they
 * cost at least 2n. A candidate with n - 1 parts reaches it: it leaves one pair together, and the
 * second of the pair takes a third guess. */
Cost bounds_for_few(Surveyor *surveyor, Set set, bool *exact) {
    Cost perfect = (Cost)(2 * set.count - 1);
    *exact = set.count <= 2;
    if (*exact || set.count > FEW)
        return perfect;
    for (size_t i = 0; i < set.count; i++) {
        bounds_count_parts(surveyor, set, surveyor->grid->as_guess[set.items[i]]);
        size_t parts = surveyor->split->count;
        if (parts + 1 >= set.count)
            *exact = true;
        if (parts == set.count)
            return perfect;
    }
    return perfect + 1;
}
