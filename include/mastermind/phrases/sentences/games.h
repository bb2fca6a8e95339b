/* What there is to say of a game. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"

/* "ranked", or "duel 3, round 1" */
const char *phrase_game_kind(const json_t *game);

/* The word that chose its secret. */
const char *phrase_seed(const json_t *game);

/* NULL unless a practice game was resigned to make room for the reply's. */
const char *phrase_practice_resigned(const json_t *reply);

/* How a game that is over ended. */
const char *phrase_outcome(const json_t *game);

/* Where a win leaves its player, or NULL if it has no `standing`. */
const char *phrase_standing(const json_t *standing);

/* An array of a few words each: "4 pegs", "6 colours"... */
json_t *phrase_board_features(Board board);

/* An array with a sentence for each rule that sets the board apart. */
json_t *phrase_board_rules(Board board);

/* What each of the two marks means, given how it is drawn. */
json_t *phrase_marks_legend(const char *exact, const char *misplaced);

/* NULL unless it is. */
const char *phrase_sealed(const json_t *game);

/* How long the move at `index` took. */
Millis phrase_move_time(const json_t *game, size_t index);

const char *phrase_resign_question(const json_t *game);

/* "1 exact, 2 misplaced", from a clue's marks. */
const char *phrase_counts_of(const char *clue);
