/* A game on the table: its board, and under it the palette, or how it ended. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

/* From a reply with a `game`. `next` is what to offer once the game is over. */
Html table_with_game(Visit *visit, const json_t *reply, Html next);

/* "classic · ranked" */
Html table_caption(const json_t *game);

/* What stands beside a game: the legend, and for its player hints and resigning. */
Html table_companion(Visit *visit, const json_t *game);

/* The share grid of the player's own finished game. */
Html table_share(Visit *visit, const json_t *game);

/* The fields by which a duel's code is set, from the question for it. */
Html table_code_entry(const json_t *wanted);
