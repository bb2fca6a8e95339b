/* Where each thing's page is. Strings live in the arena. */
#pragma once

#include "mastermind/base/json.h"

const char *place_of(const char *kind, Id id);
const char *place_of_player(const char *name);
const char *place_of_pupil(const char *name); /* their account, for a teacher */
const char *place_of_watching(const char *name);
const char *place_of_scores(const char *board);
const char *place_of_challenge(const json_t *challenge);

/* Where the game of a reply is played: with its challenge or its duel, if it has one. */
const char *place_of_play(const json_t *reply);
