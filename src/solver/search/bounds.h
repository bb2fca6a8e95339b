/* Lower bounds on the cost of a set: the total of the guesses that find each of its secrets.
 *
 * If no guess has more than b clues that do not win, then one secret at most is found with the
 * first guess, b more with the second, b² with the third, and so on: each position has one guess,
 * which finds one secret at most and leads to at most b positions. A guess has no more clues in a
 * part than in the whole, so a set's b holds for all that lies below it.
 *
 * A guess costs one for each secret, plus the costs of its parts that do not win. Bounding those
 * bounds the guess. Some guess must be made, so the least of those bounds is one for the set, and a
 * much better one. Finding it is a survey. */
#pragma once

#include "solver/search/grid.h"
#include "solver/search/memos.h"
#include "solver/split.h"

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
