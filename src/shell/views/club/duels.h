/* The views of duels. */
#pragma once

#include "shell/drawing/screen.h"

View view_ratings, view_duel, view_duel_code;

/* `goes_on` if the player has just ended a round, after which a terminal asks for the next by
 * itself. */
void view_duel_standing(const Screen *screen, const json_t *duel, bool goes_on);

/* Some moves of the computer's game, and after the last, how it ended. */
void view_rival_game(const Screen *screen, const json_t *game, size_t from, size_t to);
