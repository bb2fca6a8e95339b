/* Pegs, marks and bars. */
#pragma once

#include "shell/drawing/screen.h"

/* A code or a set of digits, as pegs. Roomy ones take three columns each, if they have colour. */
const char *draw_pegs(const Screen *screen, const char *digits, bool roomy);

const char *draw_marks(const Screen *screen, const char *marks, bool spaced);

/* A bar of up to `width` columns; a value above 0 always shows. */
const char *draw_bar(double value, double most, size_t width);

/* One character whose height shows where the value is from 0 to 1. */
const char *draw_spark(double share);

/* Bars for an array of counts, the first being for one guess. */
void draw_histogram(const Screen *screen, const json_t *counts);
