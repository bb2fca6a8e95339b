/* A proof, in words. */
#pragma once

#include "mastermind/base/json.h"

const char *phrase_proof_step(const json_t *step);

/* Where the steps of a reply have led: to the code, or to how many are left. */
const char *phrase_proof_end(const json_t *reply);
const char *phrase_proved_code(const char *code);
