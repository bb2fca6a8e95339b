#include "solver/model.h"

#include "solver/kernels/kernel.h"

Model model_for(Board board, Digits digits) {
    Model model = {.board = board, .digits = digits, .kernel = kernel_in_use()};
    model.win = model_mark(&model, entry_for(board.pegs, 0), entry_for(board.pegs, 0));
    return model;
}

Packed model_pack(const Model *model, Code code) {
    Packed packed = 0;
    for (size_t peg = 0; peg < code.length; peg++) {
        Digits lower = (Digits)(model->digits & ((1U << code.digit[peg]) - 1));
        packed = packed << 4 | digits_count(lower);
    }
    return packed;
}

Code model_unpack(const Model *model, Packed code) {
    Code unpacked = {.length = model->board.pegs};
    for (size_t peg = 0; peg < unpacked.length; peg++)
        unpacked.digit[peg] = digits_at(model->digits, colour_at(unpacked.length, code, peg));
    return unpacked;
}

ClueId model_sorted_clue_id(Clue clue) {
    int marks = clue.exact + clue.misplaced;
    return (ClueId)(marks * (marks + 1) / 2 + clue.exact);
}

ClueId model_clue_id(const Model *model, Clue clue) {
    if (!model->board.positional)
        return model_sorted_clue_id(clue);
    int id = 0;
    for (size_t peg = 0; peg < model->board.pegs; peg++) {
        int exact = clue.exact_at >> peg & 1;
        int misplaced = clue.misplaced_at >> peg & 1;
        id = id * 3 + 2 * exact + misplaced;
    }
    return (ClueId)id;
}

/* First counts the secret's pegs that are not matched exactly, by colour. Then each inexact peg of
 * the guess, from the left, takes one of its colour while any is left. Written without branches,
 * which would be mispredicted half of the time. */
ClueId model_positional_mark(uint8_t pegs, Packed secret, Packed guess) {
    uint64_t unmarked = 0; /* a nibble for each colour */
    for (unsigned shift = 0; shift < 4U * pegs; shift += 4) {
        uint64_t inexact = ((secret ^ guess) >> shift & 0xF) != 0;
        unsigned field = 4 * (secret >> shift & 0xF);
        unmarked += inexact << field;
    }
    unsigned id = 0;
    for (unsigned shift = 4U * pegs; shift > 0;) {
        shift -= 4;
        unsigned field = 4 * (guess >> shift & 0xF);
        unsigned exact = ((secret ^ guess) >> shift & 0xF) == 0;
        unsigned misplaced = (1 - exact) & (unsigned)((unmarked >> field & 0xF) != 0);
        unmarked -= (uint64_t)misplaced << field;
        id = id * 3 + 2 * exact + misplaced;
    }
    return (ClueId)id;
}

Colours model_colours_in(Entries entries) {
    uint64_t any = 0;
    for (size_t i = 0; i < entries.count; i++)
        any |= entries.items[i].mix;
    unsigned colours = 0;
    for (unsigned colour = 0; colour < COLOURS_MAX; colour++) {
        unsigned appears = (any >> MIX_BITS * colour & 0xF) != 0;
        colours |= appears << colour;
    }
    return (Colours)colours;
}
