/* The rows that tables and statistics are read from, so that their cost does not grow with the
 * number of games. */
#pragma once

#include "mastermind/store/games.h"

/* Takes in a ranked game that has just ended. */
void store_summarise_game(Store *store, const GameRecord *record);

/* Whether this win is kept out of the high scores, by the rule in summaries.sql. */
bool store_win_follows_thrown_games(Store *store, Id game);

/* Brings the player's strength up to date, if all the games that it goes by have their figures. */
void store_summarise_strength(Store *store, Id player, Board board);

/* Where a walk through all the ladders has got to. It starts zeroed. */
typedef struct {
    char board[sizeof(BoardText)];
    char ladder[sizeof "strength"];
    int64_t period;
} LadderMark;

/* Counts afresh how many players share each place of the next ladder. False if there was none. */
bool store_recount_next_tallies(Store *store, LadderMark *mark);

/* The same for the results of the challenge after this one, which starts at 0. */
bool store_recount_next_challenge(Store *store, Id *challenge);
void store_recount_board_totals(Store *store);

/* Whether what is kept equals what would be counted afresh. */
bool store_totals_are_sound(Store *store);

bool store_tallies_are_sound(Store *store);
