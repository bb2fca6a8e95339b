/* The engine's values, as several tables hold them. */
#pragma once

#include "mastermind/engine/rating.h"
#include "mastermind/store/games.h"
#include "store/connection/query.h"

/* From the columns done, open_game and guesses of the one row. */
RoundsPlayed values_rounds(Rows row);

/* These report damage if the value cannot be read. The secret is over standard digits. */
Board values_board(Rows *row);
Code values_secret(Store *store, Board board, const char *text);

/* What groups are compared by. NULL for NULL. */
const char *values_group_key(const char *group);

/* The row's `board`, `digits` and `secret`. False unless they agree with each other. */
bool values_read_setup(Rows *row, Game *game);

/* Its `rating`, `deviation` and `volatility`. */
Rating values_rating(Rows *row);
