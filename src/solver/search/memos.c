#include "solver/search/memos.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"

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
