/* Symmetry: guesses that must do equally well, of which only the lowest need be tried.
 *
 * There are three kinds. Colours that no guess has used can change places. Colours that no
 * candidate has are all alike. And the pegs can be shuffled, and the used colours renamed, in any
 * way that leaves every earlier guess as it was. */
#pragma once

#include "solver/model.h"

typedef struct {
    uint8_t from_peg[PEGS_MAX];
    uint8_t colour[COLOURS_MAX]; /* what each used colour becomes */
} Shuffle;

typedef struct {
    Colours unused;
    size_t count; /* the shuffle that changes nothing is not listed */
    Shuffle *shuffles;
} Symmetry;

/* Before the first guess. */
Symmetry symmetry_at_start(const Model *model);

/* What is left of a symmetry after a guess. Each is freed by itself. */
Symmetry symmetry_after(const Model *model, const Symmetry *before, Packed guess);
Symmetry symmetry_of(const Model *model, const Position *position);
void symmetry_free(Symmetry *symmetry);

/* A symmetry, applied to particular candidates. */
typedef struct {
    const Model *model;
    const Symmetry *symmetry;
    Colours absent; /* from every candidate */
    Colours spare;  /* unused, and not absent */
} Sameness;

Sameness symmetry_among(const Model *model, const Symmetry *symmetry, Colours present);

/* The colours worth trying on the next peg of a guess whose earlier pegs have `seen`. */
Colours symmetry_colours_to_try(const Sameness *sameness, Colours seen);

/* False if a lower guess is known to do exactly as well. */
bool symmetry_is_worth_trying(const Sameness *sameness, Packed guess);
