/* A sweep over all of a board's secrets, lowest first, a block of LANES at a time. */
#pragma once

#include "solver/kernels/kernel.h"

typedef struct Sweep Sweep;

/* Is given each block in turn: the sweep's `secrets` from `first`. The list may end within it. */
typedef void Visitor(Sweep *sweep, size_t first);

/* A sorted clue is the same with secret and guess swapped, so here the secrets fill the kernel's
 * lanes and the moves are its targets. */
struct Sweep {
    const Model *model;
    const Position *position;
    Target targets[TRIES_MAX];
    Packed guesses[TRIES_MAX];
    CodeList secrets;
    void *context;
    bool is_over; /* for the visitor to set */
};

/* Hands every block to `visit`, with `context` in the sweep. False if the work is stopped. */
bool sweep_secrets(const Model *model, const Position *position, const Progress *progress,
                   Visitor *visit, void *context);

/* Of the secrets in `lanes` of the block from `first`, those that would give a move its clue. */
Lanes sweep_allowed_by(const Sweep *sweep, size_t move, size_t first, Lanes lanes);

/* The secrets of the block that would give every move its clue. */
Lanes sweep_allowed_by_all(const Sweep *sweep, size_t first);
