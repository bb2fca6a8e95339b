/* The coach's review: each move with its reasons, a chart, and a summary. */
#pragma once

#include "shell/drawing/screen.h"

View view_review;

/* The moment that mattered most and a line for each move, or for those around it, on one screen. */
View view_review_in_brief;

/* What that leaves out: the reasons for each move. */
View view_review_moves;

/* What the coach says of one move, counted from 0. */
void view_coach_line(const Screen *screen, const json_t *review, size_t index);
