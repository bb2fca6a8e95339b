/* The search for the least cost of a set of candidates. */
#pragma once

#include <string.h>

#include "solver/kernels/kernel.h"

/* ---- What is known of the costs of sets. Threads may share it.
 *
 * A set's cost depends on its members alone, so they are the whole key. The guesses that led to it
 * do not matter: tries are unlimited, symmetry only drops guesses that have an equal, and on a hard
 * board the guesses allowed are the members. */

/* The total of the guesses that find each of a set's secrets. */
typedef uint32_t Cost;

/* Names a set: the sum of its members' keys, which are as good as random. A sum can be built up
 * while a set is dealt into parts, and is the same whichever guesses led to the set. Two sets
 * differ in some member, so they have the same `check` only by a chance of 1 in 2^64. `place` is
 * independent of it, and says where in a table the set belongs. */
typedef struct {
    uint64_t place;
    uint64_t check;
} Key;

static inline void key_add(Key *sum, Key key) {
    sum->place += key.place;
    sum->check += key.check;
}

typedef enum {
    KNOWN_BY_COUNT,  /* a bound from its size */
    KNOWN_BY_SURVEY, /* a bound from looking at least one guess ahead */
    KNOWN_EXACTLY,
} Certainty;

typedef struct {
    Cost cost;         /* a lower bound, until it is known exactly; 0 if nothing is remembered */
    uint16_t branches; /* no guess has more clues that do not win */
    uint16_t certainty;
} Memo;

/* The memo, and the key's check with the memo's bits flipped. So a slot that two threads have each
 * half written matches no key. */
typedef struct {
    _Atomic uint64_t memo;
    _Atomic uint64_t seal;
} MemoSlot;

/* A new memo takes the place of any other: forgetting costs only time. */
typedef struct {
    MemoSlot *slots;
    size_t mask;
} Memos;

/* Of a size to suit a search among so many candidates. */
Memos memos_make(size_t candidates);
void memos_free(Memos *memos);

static inline Memo memos_find(const Memos *memos, Key key) {
    MemoSlot *slot = &memos->slots[key.place & memos->mask];
    uint64_t bits = atomic_load_explicit(&slot->memo, memory_order_relaxed);
    Memo memo = {0};
    if ((atomic_load_explicit(&slot->seal, memory_order_relaxed) ^ bits) == key.check)
        memcpy(&memo, &bits, sizeof memo);
    return memo;
}

static inline void memos_keep(const Memos *memos, Key key, Memo memo) {
    MemoSlot *slot = &memos->slots[key.place & memos->mask];
    uint64_t bits = 0;
    memcpy(&bits, &memo, sizeof memo);
    atomic_store_explicit(&slot->memo, bits, memory_order_relaxed);
    atomic_store_explicit(&slot->seal, key.check ^ bits, memory_order_relaxed);
}

/* The key of these codes with their pegs shuffled and their colours renamed, which leaves the cost
 * as it is. The way is chosen by the codes themselves, so sets of one shape mostly get one key. */
Key memos_key_of_shape(const Model *model, const Entry codes[], const uint16_t chosen[],
                       size_t count);

/* ---- The grid: the clue of every candidate of one position against every guess that can matter
 * there, worked out once. The search only reads it, so threads share it. */

/* A candidate, by its place in the grid. */
typedef uint16_t Secret;

typedef struct {
    const Secret *items; /* ascending */
    size_t count;
} Set;

typedef struct {
    const Model *model;
    Entries candidates;
    Set everyone;
    Key *keys;          /* of each candidate */
    Colours *colours;   /* that each candidate has */
    uint32_t *as_guess; /* each candidate's place among the guesses */
    CodeList guesses;
    size_t stride; /* in rows, from one candidate's clues to the next's */
    Row *rows;     /* sorted clues; NULL on a positional board */
    ClueId *marks; /* positional clues; else NULL */
} Grid;

/* About how many bytes a grid would take, leaving out the padding at the end of each stride. */
double grid_size(const Model *model, Entries candidates);

/* The candidates must outlive it, and number from 1 to UINT16_MAX. */
Grid grid_make(const Model *model, Entries candidates);
void grid_free(Grid *grid);

/* ---- Lower bounds on the cost of a set: the total of the guesses that find each of its secrets.
 *
 * If no guess has more than b clues that do not win, then one secret at most is found with the
 * first guess, b more with the second, b² with the third, and so on: each position has one guess,
 * which finds one secret at most and leads to at most b positions. A guess has no more clues in a
 * part than in the whole, so a set's b holds for all that lies below it.
 *
 * A guess costs one for each secret, plus the costs of its parts that do not win. Bounding those
 * bounds the guess. Some guess must be made, so the least of those bounds is one for the set, and a
 * much better one. Finding it is a survey. */

/* By the count alone, if no guess has more than `branches` clues that do not win. */
Cost bounds_by_count(size_t count, unsigned branches);

/* A guess, and the least that it can cost. */
typedef struct {
    uint32_t guess;
    Cost bound;
} Prospect;

/* Scratch space for one thread. */
typedef struct {
    const Grid *grid;
    uint64_t work; /* done so far, in steps of about the same time, whichever kernel did it */
    uint32_t *at;  /* room for a number for each candidate; a survey keeps the set's rows here */
    Split *split;
    /* From the last survey. */
    Prospect *prospects;
    size_t prospect_count;
    unsigned branches; /* the most that any guess has, in the set and so in any part of it */
    size_t leader;     /* the first guess with the least bound */
} Surveyor;

Surveyor bounds_surveyor_make(const Grid *grid);
void bounds_surveyor_free(Surveyor *surveyor);

typedef struct {
    unsigned branches; /* any number that no guess exceeds in this set */
    Cost floor;        /* a bound that is known already */
    Cost limit;        /* for prospects */
} SurveyTerms;

/* Bounds every guess, and returns the least bound. Lists those below the limit as prospects, lowest
 * guess first. With a limit of 0 there are none; the bound may then be weaker, to save time, and
 * the survey ends if it comes down to the floor. */
Cost bounds_by_survey(Surveyor *surveyor, Set set, SurveyTerms terms);
/* Whether the last survey's leader leaves no more than pairs. Its bound is then its cost. */
bool bounds_leader_is_exact(Surveyor *surveyor, Set set);

/* Counts the parts of one guess into the surveyor's split. */
void bounds_count_parts(Surveyor *surveyor, Set set, size_t guess);

/* For a few secrets, their cost is mostly plain from trying only themselves as guesses. Returns a
 * lower bound, and sets `exact` if it is the cost. */
Cost bounds_for_few(Surveyor *surveyor, Set set, bool *exact);

/* ---- The search for the least cost, by branch and bound.
 *
 * A set given to it must be all the candidates of some position, and the symmetry that position's.
 * With a `breadth` nothing is proven: "least" then means the least that was found. */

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
