/* The views of the commands that play and replay. */
#pragma once

#include "shell/drawing/screen.h"

View view_game, view_resume, view_retry, view_guess, view_resign, view_replay, view_clue;

/* Names each of the reply's open games, if there are several. */
bool view_open_games(const Screen *screen, const json_t *reply);

void view_replay_heading(const Screen *screen, const json_t *game);
