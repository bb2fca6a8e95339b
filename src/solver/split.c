#include "solver/split.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"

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
        split_add(split, model_mark(model, entries.items[i], marker));
}

void split_apart(Split *split, const Model *model, Entries entries, Packed guess) {
    split_count(split, model, entries, guess);
    uint32_t next[CLUES_MAX];
    uint32_t start = 0;
    for (size_t i = 0; i < split->count; i++) {
        ClueId clue = split->clues[i];
        next[clue] = start;
        start += split->sizes[clue];
    }
    Entry *sorted = memory_reallocate(NULL, entries.count, sizeof *sorted);
    Entry marker = entry_for(model->board.pegs, guess);
    for (size_t i = 0; i < entries.count; i++) {
        ClueId clue = model_mark(model, entries.items[i], marker);
        /* NOLINTNEXTLINE(clang-analyzer-core.*): each clue met here was counted above */
        sorted[next[clue]++] = entries.items[i];
    }
    memcpy(entries.items, sorted, entries.count * sizeof *sorted);
    free(sorted);
}
