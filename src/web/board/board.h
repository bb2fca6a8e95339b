/* The board: a cover over the secret, and a row for each try. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"
#include "web/html/html.h"

typedef struct {
    bool playable;        /* the next row takes a guess */
    bool compact;         /* rows that were never played are left out */
    const json_t *review; /* whose verdicts stand beside the moves, or NULL */
} BoardStyle;

Html board_whole(const json_t *game, BoardStyle style);

/* Only some rows, each with a `guess` and a `clue`: to show how marks work. */
Html board_sample(const json_t *moves, Board board, const char *secret);

/* What the two marks mean. */
Html board_legend(Board board);

/* One that a script lets the player fill. Without one it is disabled, and a text field serves. */
Html board_hole(int place);
