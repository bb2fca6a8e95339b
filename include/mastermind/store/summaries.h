/* The rows that tables and statistics are read from, so that their cost does not grow with the
 * number of games. */
#pragma once

#include "mastermind/store/games.h"

/* Takes in a ranked game that has just ended. */
void store_summarise_game(Store *store, const GameRecord *record);

/* Brings the player's strength up to date, if all the games that it goes by have their figures. */
void store_summarise_strength(Store *store, Id player, Board board);

/* Works out a player's summaries afresh from their games. */
void store_summarise_player(Store *store, Id player);

/* Where a walk through all the ladders has got to. It starts zeroed. */
typedef struct {
    char board[sizeof(BoardText)];
    char ladder[sizeof "strength"];
    int64_t period;
} LadderMark;

/* Counts afresh how many players share each place of the next ladder. False if there was none. */
bool store_recount_next_tallies(Store *store, LadderMark *mark);
void store_recount_board_totals(Store *store);
bool store_board_totals_are_sound(Store *store);

/* Whether what is kept equals what would be worked out afresh. */
bool store_summaries_are_sound(Store *store, Id player);
bool store_tallies_are_sound(Store *store);
