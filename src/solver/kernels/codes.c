#include "solver/kernels/codes.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"
#include "solver/kernels/kernel.h"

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
