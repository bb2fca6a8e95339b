/* What there is to say of how a player is coming on. */
#pragma once

#include "mastermind/base/json.h"

/* One line for a reply whose game is over: its figure, and the player's place by strength. NULL if
 * it has no figure. */
const char *phrase_game_strength(const json_t *reply);

/* What the figure means; and for a table, who is still to come. */
const char *phrase_strength_note(const json_t *reply);

/* Arrays of [label, value] pairs, from `stats`: of the ranked games, and of all else. */
json_t *phrase_stats_figures(const json_t *stats);
json_t *phrase_stats_records(const json_t *stats);

/* An array of sentences on where the player loses guesses. */
json_t *phrase_stats_habits(const json_t *stats);

const char *phrase_strength_chart_title(const json_t *stats);

/* From the mean of a player's earlier `recent` games to that of the later ones. */
const char *phrase_trend(const json_t *recent);
