/* What teachers are told. A list of sentences is an array of strings. */
#pragma once

#include "mastermind/base/json.h"

/* How a class list was read: its columns, and the rows that were passed over. */
json_t *phrase_roster_reading(const json_t *reply);
/* A sentence for each bad line. */
json_t *phrase_roster_problems(const json_t *reply);
/* Who is moved or renamed, and how many accounts are made or kept. */
json_t *phrase_roster_changes(const json_t *reply);

/* Of the reply to a dry run. */
const char *phrase_reset_question(const json_t *reply);
const char *phrase_delete_question(const json_t *reply);
const char *phrase_challenge_delete_question(const json_t *challenge);
const char *phrase_deleted(const json_t *reply);

/* A [label, value] pair for each line of a pupil's slip. */
json_t *phrase_slip(const json_t *row);
/* "12 playing, 3 not begun, 9 finished" */
const char *phrase_live_tally(const json_t *reply);
const char *phrase_gradebook_note(const json_t *reply);

const char *phrase_signup_closed(void);
