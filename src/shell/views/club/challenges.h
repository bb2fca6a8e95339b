/* The views of challenges and the daily. */
#pragma once

#include "shell/drawing/screen.h"

View view_challenge, view_standings;

void view_challenge_next(const Screen *screen, const json_t *challenge);
void view_challenge_heading(const Screen *screen, const json_t *challenge);

/* Nothing for NULL. */
void view_daily_summary(const Screen *screen, const json_t *summary);
