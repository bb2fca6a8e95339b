/* The codes that fit a position, found without looking at each.
 *
 * A code is a head and a tail. How many marks it gives a guess depends only on the two halves'
 * mixes of colours, and its exact pegs are the head's and the tail's together. So the halves are
 * sorted by mix, and within a mix by their exact pegs; and the codes that fit come as whole lots,
 * of any of some heads with any of some tails. On 8x10 that is half a million pairs of mixes in
 * place of a hundred million codes. */
#pragma once

#include "solver/model.h"

typedef struct {
    const Packed *heads; /* lowest first, and in their place in the code */
    const Packed *tails;
    uint32_t head_count;
    uint32_t tail_count;
} Lot;

typedef struct {
    Lot *items;
    size_t count;
    uint32_t codes; /* in all of them */
    Packed *halves; /* which they point into*/
} Lots;

/* With `any_will_do` it stops at the first. */
Lots halves_find(const Model *model, const Position *position, bool any_will_do);
void halves_free(Lots *lots);

static inline Packed lot_code(const Lot *lot, uint32_t index) {
    return lot->heads[index / lot->tail_count] | lot->tails[index % lot->tail_count];
}
