/* How a guess splits candidates into parts, one for each clue. */
#pragma once

#include "solver/model.h"

/* Start with it zeroed. It can then be used again and again, since only the sizes that were used
 * are cleared. */
typedef struct {
    size_t count;
    ClueId clues[CLUES_MAX];   /* of the parts, in order of first appearance */
    uint32_t sizes[CLUES_MAX]; /* by clue */
} Split;

static inline void split_clear(Split *split) {
    while (split->count) {
        split->count--;
        split->sizes[split->clues[split->count]] = 0;
    }
}

/* The clue is always written past the end of the list, which grows over it only if it is new. That
 * saves a branch that cannot be predicted. There is room, as not every id is a possible clue. */
static inline void split_add(Split *split, ClueId clue) {
    split->clues[split->count] = clue;
    bool is_new = split->sizes[clue] == 0;
    split->sizes[clue]++;
    split->count += is_new;
}

/* Orders `clues` by the size of their parts, largest first. Equal ones keep their order. */
void split_sort_by_size(Split *split);

/* Replaces the split with the one that the guess makes of these entries. */
void split_count(Split *split, const Model *model, Entries entries, Packed guess);

/* Also puts the entries of each part together, in the order of `clues`. Within a part they keep
 * their order, so each part is again lowest first. */
void split_apart(Split *split, const Model *model, Entries entries, Packed guess);
