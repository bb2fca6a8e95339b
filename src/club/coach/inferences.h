/* The parts of a proof, as replies give them. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/solver/proof.h"

/* `technique`, `move_numbers`, `facts` and `marks_taken_by`. NULL if it has no facts. */
json_t *inference_to_json(const Inference *inference);

/* The proof's first steps: inferences, each with its `supposition`. */
json_t *inference_steps_to_json(const Proof *proof, size_t most);

/* A `guess` and a `clue` for each move. */
json_t *inference_clues_to_json(const Position *position);
