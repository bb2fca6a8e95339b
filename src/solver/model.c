#include "solver/model.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"
#include "solver/kernels/kernel.h"

Position position_in(const Game *game, uint8_t moves) {
    Position position = {.board = game->board, .digits = game->digits, .move_count = moves};
    memcpy(position.moves, game->moves, moves * sizeof *game->moves);
    return position;
}

Model model_for(Board board, Digits digits) {
    Model model = {.board = board, .digits = digits, .kernel = kernel_in_use()};
    model.win = mark(&model, entry_for(board.pegs, 0), entry_for(board.pegs, 0));
    return model;
}

Packed pack(const Model *model, Code code) {
    Packed packed = 0;
    for (size_t peg = 0; peg < code.length; peg++)
        packed =
            packed << 4 | digits_count((Digits)(model->digits & ((1U << code.digit[peg]) - 1)));
    return packed;
}

Code unpack(const Model *model, Packed code) {
    Code unpacked = {.length = model->board.pegs};
    for (size_t peg = 0; peg < unpacked.length; peg++)
        unpacked.digit[peg] = digits_at(model->digits, colour_at(unpacked.length, code, peg));
    return unpacked;
}

ClueId sorted_clue_id(Clue clue) {
    int marks = clue.exact + clue.misplaced;
    return (ClueId)(marks * (marks + 1) / 2 + clue.exact);
}

ClueId clue_id(const Model *model, Clue clue) {
    if (!model->board.positional)
        return sorted_clue_id(clue);
    int id = 0;
    for (size_t peg = 0; peg < model->board.pegs; peg++)
        id = id * 3 + (clue.exact_at >> peg & 1) * 2 + (clue.misplaced_at >> peg & 1);
    return (ClueId)id;
}

/* Without branches, which would be mispredicted half of the time. */
ClueId positional_mark(uint8_t pegs, Packed secret, Packed guess) {
    uint64_t unmarked = 0; /* a nibble for each colour */
    for (unsigned shift = 0; shift < 4U * pegs; shift += 4)
        unmarked += (uint64_t)(((secret ^ guess) >> shift & 0xF) != 0)
                    << 4 * (secret >> shift & 0xF);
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

Colours colours_in(Entries entries) {
    uint64_t any = 0;
    for (size_t i = 0; i < entries.count; i++)
        any |= entries.items[i].mix;
    unsigned colours = 0;
    for (unsigned colour = 0; colour < COLOURS_MAX; colour++)
        colours |= (unsigned)((any >> MIX_BITS * colour & 0xF) != 0) << colour;
    return (Colours)colours;
}

void split_sort_by_size(Split *split) {
    for (size_t i = 1; i < split->count; i++) {
        ClueId clue = split->clues[i];
        size_t place = i;
        for (; place > 0 && split->sizes[split->clues[place - 1]] < split->sizes[clue]; place--)
            split->clues[place] = split->clues[place - 1];
        split->clues[place] = clue;
    }
}

void split_count(Split *split, const Model *model, Entries entries, Packed guess) {
    split_clear(split);
    Entry marker = entry_for(model->board.pegs, guess);
    for (size_t i = 0; i < entries.count; i++)
        split_add(split, mark(model, entries.items[i], marker));
}

void split_apart(Split *split, const Model *model, Entries entries, Packed guess) {
    split_count(split, model, entries, guess);
    uint32_t next[CLUES_MAX];
    uint32_t start = 0;
    for (size_t i = 0; i < split->count; start += split->sizes[split->clues[i++]])
        next[split->clues[i]] = start;
    Entry *sorted = reallocate(NULL, entries.count, sizeof *sorted);
    Entry marker = entry_for(model->board.pegs, guess);
    for (size_t i = 0; i < entries.count; i++)
        /* NOLINTNEXTLINE(clang-analyzer-core.*): each clue met here was counted above */
        sorted[next[mark(model, entries.items[i], marker)]++] = entries.items[i];
    memcpy(entries.items, sorted, entries.count * sizeof *sorted);
    free(sorted);
}
