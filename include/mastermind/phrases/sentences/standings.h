/* The titles and footnotes of tables. A note is NULL if the rows do not call for it. */
#pragma once

#include "mastermind/base/json.h"

/* "this week" */
const char *phrase_period(const json_t *reply);

const char *phrase_ranking_note(const json_t *reply);
const char *phrase_ratings_note(const json_t *reply);
const char *phrase_standings_note(const json_t *reply);

const char *phrase_challenge_title(const json_t *challenge);

/* "closes 2026-03-04 20:20 CET", and when it opens if that is still to come. */
const char *phrase_challenge_closing(const json_t *challenge);

/* From a `daily_summary`. */
const char *phrase_daily_result(const json_t *summary);
const char *phrase_next_daily(const json_t *summary);

/* A [date, result] pair for each day from a Monday until today. The result is the guesses of a win,
 * "×" for a loss, or "". */
json_t *phrase_daily_calendar(const json_t *summary);

/* From 0 for Monday. */
const char *phrase_weekday(size_t index);

/* NULL if it has none. */
const char *phrase_challenge_maker(const json_t *challenge);
