/* The facts of a proof, as clauses that go into a sentence. */
#pragma once

#include "mastermind/base/json.h"

/* "there is no 3 or 8, and 0 is first" */
const char *phrase_facts(const json_t *facts);

/* "1, 2 and 4", from "124". */
const char *phrase_all_digits(const char *digits);

/* "1, 2 and 14", from an array of numbers. */
const char *phrase_all_numbers(const json_t *numbers);

/* "Move 2 had shown that there is no 5.", of what a guess went against. */
const char *phrase_overlooked(const json_t *inference);
