/* Choosing a guess by looking one move ahead. Ties go to a guess that may be the secret, then to
 * the lowest. */
#pragma once

#include "solver/kernels/kernel.h"

/* Scratch space, kept from one choice to the next. One thread at a time may use it. */
typedef struct Chooser Chooser;

Chooser *chooser_new(const Model *model, Strategy strategy, const Progress *progress);
void chooser_free(Chooser *chooser);

/* The best of all guesses; if the work is stopped, any guess. The candidates are all of a
 * position's, at least one, and the symmetry is that position's. `listed` is NULL, or what
 * codes_list_guesses gives here if the caller has that already. */
Packed chooser_best_guess(Chooser *chooser, Entries candidates, const Symmetry *symmetry,
                          const CodeList *listed);

/* The first of the best in a list, whether or not it may be the secret. These candidates may be a
 * sample. */
Packed chooser_best_among(Chooser *chooser, Entries candidates, const CodeList *guesses);

/* The lowest candidate that gives every other a clue of its own. No strategy that compares guesses
 * has a better one: parts cannot be smaller than one, and it may win at once. It is looked for only
 * among a few candidates, so false does not prove that there is none. */
bool chooser_find_perfect_guess(const Model *model, Entries candidates, Packed *guess);
