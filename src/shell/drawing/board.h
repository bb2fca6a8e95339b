/* Drawing a game: its heading, its rows and its outcome. */
#pragma once

#include "shell/drawing/screen.h"

void draw_game_heading(const Screen *screen, const json_t *game);

/* Moves `from` up to `to`, counted from 0; `timed` adds how long each took. */
void draw_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed);

/* How the game ended, and its secret. Nothing while it is open. */
void draw_outcome(const Screen *screen, const json_t *game);

/* "Next: replay · scores", from commands separated by '|'. */
void draw_next(const Screen *screen, const char *commands);
