/* All the codes of a board on which colours may repeat, by their mix: how many pegs have each
 * colour. How many marks a guess earns depends on its mix alone. */
#pragma once

#include "solver/kernels/codes.h"

typedef struct {
    CodeList examples; /* the lowest code of each mix, lowest first */
    Colours *colours;  /* that each mix has */
    uint32_t *starts;  /* of each mix in `codes`, and then their end */
    CodeList codes;    /* lowest first within a mix */
} Mixes;

Mixes mixes_make(Board board);
void mixes_free(Mixes *mixes);

/* False if none of the mix's codes is worth trying. */
static inline bool mixes_has_worthwhile(const Mixes *mixes, size_t mix, const Sameness *sameness) {
    unsigned colours = mixes->colours[mix];
    unsigned other_absent = sameness->absent & (sameness->absent - 1U);
    unsigned spare_left = sameness->spare & ~colours;
    bool has_lowest_spare = !spare_left || (sameness->spare & colours) < (spare_left & -spare_left);
    return !(colours & other_absent) && has_lowest_spare;
}

/* Adds to a list the mix's codes that are below `end`. */
void mixes_append(const Mixes *mixes, size_t mix, uint64_t end, CodeList *list);
