/* The titles and footnotes of tables. A note is NULL if the rows do not call for it. */
#pragma once

#include "mastermind/base/json.h"

/* "this week" */
const char *phrase_period(const json_t *reply);

const char *phrase_ranking_note(const json_t *reply);
const char *phrase_ratings_note(const json_t *reply);
const char *phrase_standings_note(const json_t *reply);

const char *phrase_challenge_title(const json_t *challenge);

/* "closes 2026-03-04 20:20" */
const char *phrase_challenge_closing(const json_t *challenge);

/* From the mean of a player's earlier `recent` games to that of the later ones. */
const char *phrase_trend(const json_t *recent);

/* An array of [label, value] pairs. */
json_t *phrase_stats_figures(const json_t *stats);
