/* The coach's review: each move with its reasons, a chart, and a summary. */
#pragma once

#include "shell/drawing/screen.h"

View view_review;

/* What the coach says of one move, counted from 0. */
void view_coach_line(const Screen *screen, const json_t *review, size_t index);
