/* The order in which the search tries guesses. The sooner it meets a good one, the more it cuts. */
#pragma once

#include "solver/search/bounds.h"

/* Free the items. */
typedef struct {
    Prospect *items;
    size_t count;
} Prospects;

/* Those of the last survey, whose least bound was `least`: the lowest bound first, then the lowest
 * guess. Those far above the least come last, but by guess alone. */
Prospects prospects_by_bound(Surveyor *surveyor, Cost least);

/* The `most` that look best, by an estimate that proves nothing: the best guess may not be among
 * them. */
Prospects prospects_promising(Prospects prospects, size_t most, Surveyor *surveyor, Set set,
                              const Sameness *sameness);
