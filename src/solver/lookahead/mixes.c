#include "solver/lookahead/mixes.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"

static void add_orders(CodeList *codes, uint8_t counts[COLOURS_MAX], Colours colours, Packed head,
                       size_t length) {
    if (length == codes->pegs)
        codes_add(codes, head);
    for (unsigned left = colours; left; left &= left - 1) {
        unsigned colour = (unsigned)__builtin_ctz(left);
        counts[colour]--;
        add_orders(codes, counts, (Colours)(counts[colour] ? colours : colours ^ 1U << colour),
                   head << 4 | colour, length + 1);
        counts[colour]++;
    }
}

/* A mix's lowest code has its colours in order. */
static void add_examples(CodeList *examples, Board board, Packed head, size_t length) {
    if (length == board.pegs)
        codes_add(examples, head);
    for (Packed colour = head & 0xF; length < board.pegs && colour < board.colours; colour++)
        add_examples(examples, board, head << 4 | colour, length + 1);
}

Mixes mixes_make(Board board) {
    Mixes mixes = {.examples.pegs = board.pegs, .codes.pegs = board.pegs};
    add_examples(&mixes.examples, board, 0, 0);
    mixes.colours = memory_allocate(mixes.examples.count, sizeof *mixes.colours);
    mixes.starts = memory_allocate(mixes.examples.count + 1, sizeof *mixes.starts);
    for (size_t mix = 0; mix < mixes.examples.count; mix++) {
        uint8_t counts[COLOURS_MAX] = {0};
        for (size_t peg = 0; peg < board.pegs; peg++) {
            counts[mixes.examples.colours[peg][mix]]++;
            mixes.colours[mix] |= (Colours)(1U << mixes.examples.colours[peg][mix]);
        }
        add_orders(&mixes.codes, counts, mixes.colours[mix], 0, 0);
        mixes.starts[mix + 1] = (uint32_t)mixes.codes.count;
    }
    return mixes;
}

void mixes_free(Mixes *mixes) {
    codes_free(&mixes->examples);
    codes_free(&mixes->codes);
    free(mixes->colours);
    free(mixes->starts);
}

void mixes_append(const Mixes *mixes, size_t mix, uint64_t end, CodeList *list) {
    size_t first = mixes->starts[mix];
    size_t last = end > UINT32_MAX
                      ? mixes->starts[mix + 1]
                      : codes_place(&mixes->codes, first, mixes->starts[mix + 1], (Packed)end);
    codes_append(list, &mixes->codes, first, last - first);
}
