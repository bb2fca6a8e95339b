/* What is known of the costs of sets. Threads may share it.
 *
 * A set's cost depends on its members alone, so they are the whole key. The guesses that led to it
 * do not matter: tries are unlimited, symmetry only drops guesses that have an equal, and on a hard
 * board the guesses allowed are the members. */
#pragma once

#include <string.h>

#include "solver/model.h"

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

static inline Key key_of_code(Packed code) {
    return (Key){scramble(2 * (uint64_t)code), scramble(2 * (uint64_t)code + 1)};
}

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
