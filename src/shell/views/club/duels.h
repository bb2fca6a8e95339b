/* The views of duels. */
#pragma once

#include "shell/drawing/screen.h"

View view_ratings, view_duel;

void view_duel_standing(const Screen *screen, const json_t *duel);
