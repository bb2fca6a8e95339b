/* The search for the least cost, by branch and bound.
 *
 * A set given to it must be all the candidates of some position, and the symmetry that position's.
 * With a `breadth` nothing is proven: "least" then means the least that was found. */
#pragma once

#include "solver/search/bounds.h"

/* Above any cost, and far enough below the top of a Cost that adding to it is safe. */
#define NO_LIMIT ((Cost)1 << 30)

typedef struct Search Search;

typedef struct {
    uint64_t work;    /* see Surveyor; 0 for no limit */
    unsigned breadth; /* see StrategyRequest */
    const Progress *progress;
    const Memos *memos; /* to share with other searches of the board, or NULL */
} SearchLimits;

/* One thread at a time may use a search. It remembers what it has found out about sets. */
Search *search_new(const Grid *grid, SearchLimits limits);
void search_free(Search *search);

/* Once the work has run out or been stopped, every answer is worthless. */
bool search_gave_up(const Search *search);

/* The least cost if it is below the limit, and otherwise some bound that is not. */
Cost search_cost_below(Search *search, Set set, const Symmetry *symmetry, Cost limit);
/* The set may be empty. */
Cost search_least_cost(Search *search, Set set, const Symmetry *symmetry);

/* With perfect play after it. NO_LIMIT for a guess that tells nothing. It need not be one of the
 * grid's guesses. */
Cost search_cost_of_guess(Search *search, Set set, const Symmetry *symmetry, Packed guess);

/* A guess that has the set's least cost. Without a breadth, which one depends only on the set and
 * the symmetry, not on what the search happens to remember. */
Packed search_best_guess(Search *search, Set set, const Symmetry *symmetry, Cost *cost);
