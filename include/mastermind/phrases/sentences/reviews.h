/* The coach's review, in words that a beginner can learn from. */
#pragma once

#include "mastermind/base/json.h"

typedef enum { TONE_GOOD, TONE_DOUBTFUL, TONE_BAD } Tone;

/* The coach's word on a move, and its tone. A winning guess is never scolded. */
const char *phrase_verdict(const json_t *move);
Tone phrase_tone(const json_t *move);

/* What the move did, why it could not be the secret, and what was better. */
const char *phrase_move_reasons(const json_t *review, const json_t *move);

/* The game's skill and luck. */
const char *phrase_review_marks(const json_t *review);

/* What perfect play would have saved, or NULL if that is not known. */
const char *phrase_review_cost(const json_t *review);

/* The number of the move most worth trying again, or 0. */
int phrase_move_to_retry(const json_t *review);

/* The weakest of the moves that went wrong, or NULL; and what there is to learn from it. */
const json_t *phrase_key_move(const json_t *review);
const char *phrase_key_moment(const json_t *review);
