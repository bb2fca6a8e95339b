/* What there is to say of a puzzle. */
#pragma once

#include "mastermind/base/json.h"

/* An array of a few words each: its level, and whether it is rated. */
json_t *phrase_puzzle_facts(const json_t *puzzle);

/* What to find, for a puzzle or a worksheet. `digits` are drawn by the front end. */
const char *phrase_puzzle_task(const json_t *puzzle, const char *digits);

/* Where it comes from, or why it is not of the level that was asked for. Else NULL. */
const char *phrase_puzzle_origin(const json_t *puzzle);

/* How one that is not open ended; and what that did to the rating, or NULL. */
const char *phrase_puzzle_outcome(const json_t *puzzle);
const char *phrase_puzzle_rating(const json_t *reply);

/* NULL if no row is provisional. */
const char *phrase_puzzle_ratings_note(const json_t *reply);

const char *phrase_puzzle_level(int64_t level);
