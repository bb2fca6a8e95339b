/* Lists of codes, laid out for the kernels: one array of colours for each peg. */
#pragma once

#include "solver/symmetry.h"

/* Start with only `pegs` set. A kernel may read LANES codes past the end. */
typedef struct {
    uint8_t pegs;
    size_t count;
    size_t capacity;
    uint8_t *colours[PEGS_MAX];
} CodeList;

void codes_add(CodeList *list, Packed code);
void codes_append(CodeList *list, const CodeList *from, size_t first, size_t count);
void codes_free(CodeList *list);
/* In a stretch that is in order, the first place whose code is not below this one; or `end`. */
size_t codes_place(const CodeList *list, size_t first, size_t end, Packed code);

static inline Packed codes_at(const CodeList *list, size_t index) {
    Packed code = 0;
    for (size_t peg = 0; peg < list->pegs; peg++)
        code = code << 4 | list->colours[peg][index];
    return code;
}

typedef enum {
    PRUNE_ROUGHLY, /* quick: it keeps some guesses that are not worth trying */
    PRUNE_FULLY,   /* only those that pass symmetry_is_worth_trying */
} Pruning;

/* Replaces the list with the guesses worth trying, lowest first. */
void codes_list_guesses(CodeList *list, const Sameness *sameness, Pruning pruning);

/* At least as many as codes_list_guesses looks at with PRUNE_FULLY, found without listing them.
 * PRUNE_ROUGHLY can list more, but only if some colours are spare. */
double codes_count_guesses(const Sameness *sameness);

/* Replaces the list with all the secrets that start with the `length` pegs of `start`. */
void codes_list_secrets(CodeList *list, const Model *model, Packed start, uint8_t length);
