#include "solver/strategy/first_moves.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"
#include "solver/kernels/codes.h"
#include "solver/split.h"

Entries first_moves_secrets(const Model *model) {
    CodeList list = {.pegs = model->board.pegs};
    codes_list_secrets(&list, model, 0, 0);
    Entries secrets = {memory_allocate(list.count, sizeof(Entry)), list.count};
    for (size_t i = 0; i < list.count; i++)
        secrets.items[i] = entry_for(list.pegs, codes_at(&list, i));
    codes_free(&list);
    return secrets;
}

FirstMove first_move_of(const Model *model, Packed code) {
    Entries secrets = first_moves_secrets(model);
    Split *split = memory_allocate(1, sizeof *split);
    split_count(split, model, secrets, code);
    FirstMove move = {.code = code};
    for (size_t i = 0; i < split->count; i++)
        move.effort += (uint64_t)split->sizes[split->clues[i]] * split->sizes[split->clues[i]];
    free(split);
    free(secrets.items);
    return move;
}

static int by_effort(const void *a, const void *b) {
    const FirstMove *first = a;
    const FirstMove *second = b;
    if (first->effort != second->effort)
        return first->effort < second->effort ? -1 : 1;
    return first->code < second->code ? -1 : 1;
}

FirstMove *first_moves_list(const Model *model, size_t *count) {
    Symmetry symmetry = symmetry_at_start(model);
    Sameness sameness = symmetry_among(model, &symmetry, symmetry.unused);
    CodeList codes = {.pegs = model->board.pegs};
    codes_list_guesses(&codes, &sameness, PRUNE_FULLY);
    *count = codes.count;
    FirstMove *moves = memory_allocate(codes.count, sizeof *moves);
    for (size_t i = 0; i < codes.count; i++)
        moves[i] = first_move_of(model, codes_at(&codes, i));
    qsort(moves, codes.count, sizeof *moves, by_effort);
    codes_free(&codes);
    symmetry_free(&symmetry);
    return moves;
}
