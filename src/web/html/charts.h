/* Charts, as SVG. Each says its figures in its label too, for a screen reader. */
#pragma once

#include "mastermind/base/json.h"
#include "web/html/html.h"

/* A bar for each number of guesses. */
Html chart_histogram(const json_t *counts);

/* The guesses of a player's `recent` games. */
Html chart_trend(const json_t *recent);

/* The `strength_chart` of a player's stats. */
Html chart_strength(const json_t *stats);

/* The last weeks of a `daily_summary`, as a table. */
Html chart_calendar(const json_t *summary);

/* How many codes were left after each move of a review, on a scale of ratios. */
Html chart_codes_left(const json_t *moves);
