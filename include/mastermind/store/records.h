/* What a player has done beside their ranked games, as parts of replies. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/store/games.h"

/* `entered`, `played`, `won` and `mean`, of their finished rounds of that kind. */
json_t *store_rounds_record(Store *store, Id player, GameKind kind);

/* Rows of `level played won draws lost`: first, with no level, their duels with people if any. */
json_t *store_duel_records(Store *store, Id player);

/* Rows of `date state guesses`, for the dailies that they have finished. */
json_t *store_daily_calendar(Store *store, Id player, Date from, Date to);

/* How many have `finished` a daily, and their `club_mean`. */
json_t *store_daily_mean(Store *store, Id daily, bool bots);

/* False if they have finished no ranked game. */
bool store_most_played_board(Store *store, Id player, Board *board);
