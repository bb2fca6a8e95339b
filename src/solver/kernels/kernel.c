/* The solver's inner loops in plain C, and the choice of a kernel that suits the processor. */
#include <stdlib.h>
#include <string.h>

#include "solver/kernels/kernel.h"

/* ---- Lists of codes ---- */

/* Writing codes one by one would cost more than marking them, so the last pegs of a run of codes
 * are copied from a table of all such tails. */
enum { TAIL_PEGS = 2, TAILS_MAX = 128 };

typedef struct {
    CodeList *list;
    const Sameness *sameness;
    bool one_by_one;
    size_t tail_count;
    uint8_t tails[TAIL_PEGS][TAILS_MAX];
} Lister;

/* For a whole table of tails and a block beyond it. New room is zeroed, so that a kernel that reads
 * past the end still finds colours there. */
static void make_room(CodeList *list) {
    if (list->count + TAILS_MAX + LANES <= list->capacity)
        return;
    size_t old = list->capacity;
    list->capacity = 2 * old + TAILS_MAX + LANES;
    for (size_t peg = 0; peg < list->pegs; peg++) {
        list->colours[peg] = memory_reallocate(list->colours[peg], list->capacity, 1);
        memset(list->colours[peg] + old, 0, list->capacity - old);
    }
}

void codes_add(CodeList *list, Packed code) {
    make_room(list);
    for (size_t peg = 0; peg < list->pegs; peg++)
        list->colours[peg][list->count] = colour_at(list->pegs, code, peg);
    list->count++;
}

/* Whole blocks are copied, which is quicker than the exact length. */
void codes_append(CodeList *list, const CodeList *from, size_t first, size_t count) {
    for (size_t done = 0; done < count; done += LANES) {
        make_room(list);
        for (size_t peg = 0; peg < list->pegs; peg++)
            memcpy(list->colours[peg] + list->count, from->colours[peg] + first + done, LANES);
        list->count += MIN(count - done, LANES);
    }
}

size_t codes_place(const CodeList *list, size_t first, size_t end, Packed code) {
    while (first < end) {
        size_t middle = (first + end) / 2;
        if (codes_at(list, middle) < code)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

void codes_free(CodeList *list) {
    for (size_t peg = 0; peg < list->pegs; peg++)
        free(list->colours[peg]);
}

/* Whole vectors are written, which is quicker than the exact length; the next run overwrites the
 * rest. */
static void add_tails(const Lister *lister, Packed head) {
    CodeList *list = lister->list;
    make_room(list);
    uint8_t head_pegs = (uint8_t)(list->pegs - TAIL_PEGS);
    for (size_t done = 0; done < lister->tail_count; done += LANES) {
        for (size_t peg = 0; peg < head_pegs; peg++)
            memset(list->colours[peg] + list->count + done, colour_at(head_pegs, head, peg), LANES);
        for (size_t peg = 0; peg < TAIL_PEGS; peg++)
            memcpy(list->colours[head_pegs + peg] + list->count + done, lister->tails[peg] + done,
                   LANES);
    }
    list->count += lister->tail_count;
}

/* Adds the codes that start with the `length` pegs of `head`, whose colours are `seen`. Without
 * shuffles, the choice of colours at each peg has already done all the pruning that there is. */
static void add_completions(const Lister *lister, Packed head, size_t length, Colours seen) {
    uint8_t pegs = lister->list->pegs;
    if (!lister->one_by_one && length + TAIL_PEGS == pegs) {
        add_tails(lister, head);
    } else if (length < pegs) {
        for (unsigned left = symmetry_colours_to_try(lister->sameness, seen); left;
             left &= left - 1) {
            unsigned colour = (unsigned)__builtin_ctz(left);
            add_completions(lister, head << 4 | colour, length + 1, (Colours)(seen | 1U << colour));
        }
    } else if (!lister->sameness->symmetry->count ||
               symmetry_is_worth_trying(lister->sameness, head)) {
        codes_add(lister->list, head);
    }
}

/* One table serves every head, so it has the colours that any head could be followed by: it is made
 * as if all the spare ones had been seen. That is what makes this pruning rough. */
static Colours colours_of_tails(const Sameness *sameness) {
    return symmetry_colours_to_try(sameness, sameness->spare);
}

/* On a +unique board the tails that are allowed depend on the head, so no table can serve. */
static void list_from(CodeList *list, const Sameness *sameness, Pruning pruning, Packed start,
                      uint8_t length) {
    Lister lister = {.list = list,
                     .sameness = sameness,
                     .one_by_one = pruning == PRUNE_FULLY || sameness->model->board.unique};
    Colours colours = lister.one_by_one ? 0 : colours_of_tails(sameness);
    for (unsigned first = colours; first; first &= first - 1) {
        for (unsigned second = colours; second; second &= second - 1) {
            lister.tails[0][lister.tail_count] = (uint8_t)__builtin_ctz(first);
            lister.tails[1][lister.tail_count] = (uint8_t)__builtin_ctz(second);
            lister.tail_count++;
        }
    }
    Entry head = entry_for(length, start);
    list->count = 0;
    add_completions(&lister, start, length, model_colours_in((Entries){&head, 1}));
}

void codes_list_guesses(CodeList *list, const Sameness *sameness, Pruning pruning) {
    list_from(list, sameness, pruning, 0, 0);
}

/* The ways to fill `pegs` more pegs. Only a fresh spare colour changes what may follow it, so the
 * other colours are counted together. */
static double completions(const Sameness *sameness, size_t pegs, Colours seen) {
    if (pegs == 0)
        return 1;
    unsigned colours = symmetry_colours_to_try(sameness, seen);
    unsigned fresh = colours & sameness->spare & (Colours)~seen;
    int others = __builtin_popcount(colours ^ fresh);
    double count = others * completions(sameness, pegs - 1, seen);
    if (fresh)
        count += completions(sameness, pegs - 1, (Colours)(seen | fresh));
    return count;
}

double codes_count_guesses(const Sameness *sameness) {
    Board board = sameness->model->board;
    return board.unique ? board_secret_count(board) : completions(sameness, board.pegs, 0);
}

void codes_list_secrets(CodeList *list, const Model *model, Packed start, uint8_t length) {
    Symmetry none = {0};
    Sameness all_differ = {.model = model, .symmetry = &none};
    list_from(list, &all_differ, PRUNE_ROUGHLY, start, length);
}

/* ---- Choosing a kernel ---- */

const Kernel *const KERNEL_LIST[] = {
#ifdef __x86_64__
    &AVX512_KERNEL, &AVX2_KERNEL,
#endif
    &PORTABLE_KERNEL, NULL};

static const Kernel *chosen;

const Kernel *kernel_in_use(void) {
    if (chosen)
        return chosen;
    for (const Kernel *const *kernel = KERNEL_LIST; *kernel; kernel++)
        if ((*kernel)->is_supported())
            return *kernel;
    return &PORTABLE_KERNEL;
}

void kernel_choose(const Kernel *kernel) {
    chosen = kernel;
}

void kernel_add_tally(const Kernel *kernel, const Sheet *sheet, uint32_t sizes[][LANES]) {
    Row more[TALLY_ROWS];
    kernel->tally(sheet, more);
    for (size_t clue = 0; clue <= sheet->win; clue++)
        for (size_t lane = 0; lane < LANES; lane++)
            sizes[clue][lane] += more[clue].lane[lane];
}

static uint32_t in_every_byte(uint64_t value) {
    return (uint32_t)value * 0x01010101;
}

void kernel_make_targets(Target targets[], uint8_t pegs, const Entry secrets[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Target *target = &targets[i];
        for (size_t peg = 0; peg < pegs; peg++)
            target->colours[peg] = in_every_byte(colour_at(pegs, secrets[i].code, peg));
        target->mix_size = 0;
        bool starts_sheet = i % ROWS_MAX == 0;
        if (!starts_sheet && secrets[i].mix == secrets[i - 1].mix)
            continue;
        uint64_t mix = secrets[i].mix;
        for (uint8_t colour = 0; mix; colour++, mix >>= MIX_BITS) {
            if (mix & 0xF) {
                target->mix_colours[target->mix_size] = colour;
                target->mix_counts[target->mix_size] = in_every_byte(mix & 0xF);
                target->mix_size++;
            }
        }
    }
}

/* ---- The portable kernel ---- */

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
