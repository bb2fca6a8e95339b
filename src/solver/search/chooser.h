/* Choosing a guess by looking one move ahead. Ties go to a guess that may be the secret, then to
 * the lowest. */
#pragma once

#include "solver/kernels/kernel.h"

/* Scratch space, kept from one choice to the next. One thread at a time may use it. */
typedef struct Chooser Chooser;

Chooser *chooser_new(const Model *model, Strategy strategy, const Progress *progress);
void chooser_free(Chooser *chooser);

/* The best of all guesses; if the work is stopped, any guess. `listed` is NULL, or what
 * codes_list_guesses gives here if the caller has that already. */
Packed chooser_best_guess(Chooser *chooser, Entries candidates, const Symmetry *symmetry,
                          const CodeList *listed);

/* The first of the best in a list. */
Packed chooser_best_among(Chooser *chooser, Entries candidates, const CodeList *guesses);

/* The lowest candidate that gives every other a clue of its own. No guess can beat such a one, by
 * any strategy. */
bool chooser_find_perfect_guess(const Model *model, Entries candidates, Packed *guess);
