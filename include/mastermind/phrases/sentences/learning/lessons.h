/* The tutorial's words, and those that guide a practice game. */
#pragma once

#include "mastermind/base/json.h"

/* The task that is set, or how the tutorial ended. */
const char *phrase_lesson(const json_t *tutorial);

/* "Tutorial, step 2 of 5" */
const char *phrase_lesson_heading(const json_t *tutorial);

/* What a try at a task earned, and why. */
const char *phrase_lesson_attempt(const json_t *attempt);

/* One line if a clue had ruled the last guess out, else NULL. `guidance` may be NULL. */
const char *phrase_nudge(const json_t *guidance);

/* A word or two on one of its `known` digits: "out", "in", "peg 2", "?". */
const char *phrase_digit_known(const json_t *known);
