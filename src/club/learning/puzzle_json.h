/* A puzzle and its proof, as replies give them. */
#pragma once

#include "mastermind/solver/proof.h"
#include "mastermind/store/puzzles.h"

/* Its secret is null while it is open. */
json_t *puzzle_json_of(const PuzzleRecord *record);

/* In the arena. This is the solver's work, for outside a transaction. */
const Proof *puzzle_json_prove(const PuzzleRecord *record);
