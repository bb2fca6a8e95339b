/* The parts of a proof, as replies give them. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/solver/proof.h"

/* `technique`, `move_numbers`, `facts` and `marks_taken_by`. NULL if it has no facts. */
json_t *inference_to_json(const Inference *inference);

/* The same, with its `supposition`. */
json_t *inference_step_to_json(const Step *step);
