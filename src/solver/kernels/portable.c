/* The loops over lanes are kept simple enough for a compiler to vectorise. */
#include "solver/kernels/kernels.h"

static bool always(void) {
    return true;
}

static void add_matches(Row *restrict sum, const uint8_t *restrict values, uint8_t sought) {
    for (size_t i = 0; i < LANES; i++)
        sum->lane[i] = (uint8_t)(sum->lane[i] + (values[i] == sought));
}

/* The first clue with as many marks as each guess earns against the target. Adding 1 for each exact
 * peg then gives the clue itself: see ClueId. */
static Row clues_with_no_exact(const CodeList *guesses, size_t first, const Target *target) {
    Row marks = {{0}};
    for (size_t k = 0; k < target->mix_size; k++) {
        Row copies = {{0}};
        for (size_t peg = 0; peg < guesses->pegs; peg++)
            add_matches(&copies, guesses->colours[peg] + first, target->mix_colours[k]);
        uint8_t in_secret = (uint8_t)target->mix_counts[k];
        for (size_t i = 0; i < LANES; i++)
            marks.lane[i] = (uint8_t)(marks.lane[i] + MIN(copies.lane[i], in_secret));
    }
    for (size_t i = 0; i < LANES; i++)
        marks.lane[i] = (uint8_t)(marks.lane[i] * (marks.lane[i] + 1)) / 2;
    return marks;
}

static void mark_block(const CodeList *guesses, size_t first, const Target targets[], size_t count,
                       Row rows[], size_t stride) {
    Row start = {{0}};
    for (size_t k = 0; k < count; k++) {
        if (targets[k].mix_size)
            start = clues_with_no_exact(guesses, first, &targets[k]);
        Row clues = start;
        for (size_t peg = 0; peg < guesses->pegs; peg++)
            add_matches(&clues, guesses->colours[peg] + first, (uint8_t)targets[k].colours[peg]);
        rows[k * stride] = clues;
    }
}

static Lanes equal(const Row *row, uint8_t value) {
    Lanes lanes = 0;
    for (size_t i = 0; i < LANES; i++)
        lanes |= (Lanes)(row->lane[i] == value) << i;
    return lanes;
}

static void tally(const Sheet *sheet, Row sizes[TALLY_ROWS]) {
    for (ClueId clue = 0; clue <= sheet->win; clue++) {
        Row size = {{0}};
        for (size_t k = 0; k < sheet->count; k++)
            add_matches(&size, sheet->base[sheet->at[k]].lane, (uint8_t)clue);
        sizes[clue] = size;
    }
}

/* For each guess, how many of the parts before `end` have at least that size. */
static Row parts_reaching(const Row sizes[], size_t end, uint8_t size) {
    Row parts = {{0}};
    for (size_t clue = 0; clue < end; clue++)
        for (size_t i = 0; i < LANES; i++)
            parts.lane[i] = (uint8_t)(parts.lane[i] + (sizes[clue].lane[i] >= size));
    return parts;
}

static Lanes parts_smaller(const Sheet *sheet, uint8_t size) {
    Row sizes[TALLY_ROWS];
    tally(sheet, sizes);
    Row large = parts_reaching(sizes, sheet->win + 1U, size);
    return equal(&large, 0);
}

static Lanes parts_more(const Sheet *sheet, uint8_t parts) {
    Row sizes[TALLY_ROWS];
    tally(sheet, sizes);
    Row more = parts_reaching(sizes, sheet->win + 1U, 1);
    for (size_t i = 0; i < LANES; i++)
        more.lane[i] = more.lane[i] > parts;
    return equal(&more, 1);
}

static uint8_t above(uint8_t size, uint8_t capacity) {
    return (uint8_t)(MAX(size, capacity) - capacity);
}

static Lanes find_excess(const Sheet *sheet, Capacities capacities, uint8_t most, Row *excess,
                         Row *most_branches) {
    Row sizes[TALLY_ROWS] = {{{0}}};
    tally(sheet, sizes);
    uint16_t sums[LANES] = {0};
    for (ClueId clue = 0; clue < sheet->win; clue++) {
        for (size_t i = 0; i < LANES; i++) {
            uint8_t size = sizes[clue].lane[i];
            sums[i] = (uint16_t)(sums[i] + above(size, 1) + above(size, capacities.within_two) +
                                 above(size, capacities.within_three));
        }
    }
    Row branches = parts_reaching(sizes, sheet->win, 1);
    Lanes found = 0;
    for (size_t i = 0; i < LANES; i++) {
        int cannot_win = 1 - sizes[sheet->win].lane[i];
        excess->lane[i] = (uint8_t)MIN(sums[i] + cannot_win, UINT8_MAX);
        most_branches->lane[i] = MAX(most_branches->lane[i], branches.lane[i]);
        found |= (Lanes)(excess->lane[i] <= most) << i;
    }
    return found;
}

const Kernel PORTABLE_KERNEL = {
    .name = "portable",
    .is_supported = always,
    .mark = mark_block,
    .equal = equal,
    .tally = tally,
    .parts_smaller = parts_smaller,
    .parts_more = parts_more,
    .excess = find_excess,
};
