/* What there is to say of a duel. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/phrases/phrase.h"

/* An array of a few words each: its board, its rounds, and whether it is rated. */
json_t *phrase_duel_facts(const json_t *duel);

/* How it ended, or what the viewer should do next. */
Phrase phrase_duel_state(const Viewer *viewer, const json_t *duel);

/* Of one of its `sides`: the player's name, and an array of a few words each on how they stand. */
const char *phrase_side_name(const json_t *side);
json_t *phrase_side_facts(const json_t *duel, const json_t *side);

/* The viewer's own side, or NULL if they only look on. */
const json_t *phrase_own_side(const Viewer *viewer, const json_t *duel);

/* Whether it is an invitation or being played. */
bool phrase_duel_is_under_way(const json_t *duel);

/* At a shared keyboard: whether a code waits to be broken, which comes before setting the next. */
bool phrase_duel_has_play_due(const json_t *duel);

/* From the question for a duel's code. `digits` are those on offer, as the front end draws them. */
const char *phrase_code_wanted(const json_t *wanted, const char *digits);

/* How the computer's game against the player's code ended. */
const char *phrase_rival_outcome(const json_t *game);
