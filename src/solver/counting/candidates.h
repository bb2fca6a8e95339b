/* Finding the candidates, or a sample of them. */
#pragma once

#include "solver/model.h"

enum { CANDIDATES_KEPT_MAX = 1 << 17, CANDIDATES_SAMPLED = 1 << 16 };

/* The codes that fit a position. */
typedef struct {
    uint32_t count; /* exact */
    Packed lowest;  /* if there is any, whether or not it is kept */
    Entries kept;   /* all of them; or if there are too many, a fair sample */
} Candidates;

static inline bool candidates_all_kept(const Candidates *candidates) {
    return candidates->kept.count == candidates->count;
}

/* False if the work is stopped. Free the candidates either way. */
bool candidates_find(const Model *model, const Position *position, const Progress *progress,
                     Candidates *candidates);

/* For a caller with its own limit: all of them if they are at most `most`, and else a sample.
 * `count` is how many there are. Free the items. */
Entries candidates_list(const Model *model, const Position *position, uint32_t most,
                        uint32_t *count);

/* The same for a position one move on from the one that `candidates` holds, which is quicker if all
 * were kept. A sample cannot give an exact count, so after one it starts again. */
bool candidates_narrow(const Model *model, const Position *position, const Progress *progress,
                       Candidates *candidates);

void candidates_free(Candidates *candidates);

/* A sample of `count` of the entries, or all if there are fewer, in order and the same every time.
 * Free its items. */
Entries candidates_sample(Entries entries, size_t count);
