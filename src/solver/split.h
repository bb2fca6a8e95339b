/* How a guess splits candidates into parts, one for each clue. */
#pragma once

#include "solver/model.h"

/* How a guess splits candidates into parts, one for each clue. Start with it zeroed; it can then be
 * used again and again, since only the sizes that were used are cleared. */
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

static inline void split_add(Split *split, ClueId clue) {
    split->clues[split->count] = clue;
    bool is_new = split->sizes[clue] == 0;
    split->sizes[clue]++;
    split->count += is_new;
}

/* Orders `clues` by the size of their parts, largest first. */
void split_sort_by_size(Split *split);

void split_count(Split *split, const Model *model, Entries entries, Packed guess);

/* Also puts the entries of each part together, in the order of `clues`. */
void split_apart(Split *split, const Model *model, Entries entries, Packed guess);
