/* Symmetry: guesses that must do equally well, of which only the lowest need be tried.
 *
 * There are three kinds. Colours that no guess has used can change places. Colours that no
 * candidate has are all alike. And the pegs can be shuffled, and the used colours renamed, in any
 * way that leaves every earlier guess as it was.
 *
 * The first and the third have one argument. Shuffling and renaming a secret and a guess alike does
 * not change their clue. So a change that leaves the earlier guesses as they were turns candidates
 * into candidates, and any way to play on from a guess into one that takes as long from the changed
 * guess. This needs the candidates to be all the codes that fit some clues to those guesses; it
 * does not hold for just any set.
 *
 * For the second: a peg of an absent colour earns no mark from any candidate, whichever it is. */
#pragma once

#include "solver/model.h"

/* Turns a code into the one whose peg p is colour[code[from_peg[p]]]. */
typedef struct {
    uint8_t from_peg[PEGS_MAX];
    uint8_t colour[COLOURS_MAX]; /* what each used colour becomes */
} Shuffle;

typedef struct {
    Colours unused; /* by every guess so far */
    size_t count;   /* the shuffle that changes nothing is not listed */
    Shuffle *shuffles;
} Symmetry;

/* Before the first guess. */
Symmetry symmetry_at_start(const Model *model);

/* What is left of a symmetry after a guess. It shares nothing with `before`: free both. */
Symmetry symmetry_after(const Model *model, const Symmetry *before, Packed guess);

/* What is left after all of a position's guesses. */
Symmetry symmetry_of(const Model *model, const Position *position);
void symmetry_free(Symmetry *symmetry);

/* A symmetry, applied to particular candidates. */
typedef struct {
    const Model *model;
    const Symmetry *symmetry;
    Colours absent; /* from every candidate */
    Colours spare;  /* unused, and not absent */
} Sameness;

/* `present` are the colours that the candidates have. The result points to the other arguments. */
Sameness symmetry_among(const Model *model, const Symmetry *symmetry, Colours present);

/* The colours worth trying on the next peg of a guess whose earlier pegs have `seen`. Spare colours
 * that are not yet in the guess can change places without touching those pegs, so only the lowest
 * of them is offered; and so for the absent ones. */
Colours symmetry_colours_to_try(const Sameness *sameness, Colours seen);

/* False if a lower guess is known to do exactly as well. The lowest of equals always passes, so
 * neither the best result nor a tie that goes to the lowest guess is lost. */
bool symmetry_is_worth_trying(const Sameness *sameness, Packed guess);
