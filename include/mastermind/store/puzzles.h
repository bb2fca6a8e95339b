/* Puzzles and their ratings, as stored. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/engine/game.h"
#include "mastermind/engine/rating.h"
#include "mastermind/store/store.h"

typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_FAILED, PUZZLE_STATE_COUNT } PuzzleState;
extern const char *const PUZZLE_STATE_NAMES[PUZZLE_STATE_COUNT];

typedef struct {
    Id id;
    Id player_id;
    Game game; /* whose moves are the clues, however many tries its board has */
    uint8_t level;
    uint8_t level_wanted; /* 0 if none was named */
    Id game_id;           /* the player's game that it comes from, or 0 */
    uint8_t hints;
    bool rated;
    PuzzleState state;
    Code answer; /* its length is 0 until one is given */
    double rating_change;
    Millis ended;
} PuzzleRecord;

/* Only a player's latest puzzle can be open. False, and a zeroed record, if they have had none. */
bool store_latest_puzzle(Store *store, Id player, PuzzleRecord *record);

/* Adds it, and sets its id, if that is 0. */
void store_save_puzzle(Store *store, PuzzleRecord *record);

/* Of the player's latest `limit` finished games, those that might make a puzzle, in the order in
 * which to try them. `board` may be NULL. */
Ids store_games_for_puzzles(Store *store, Id player, const Board *board, int64_t limit);

typedef struct {
    Rating rating;
    int64_t puzzles;
    int64_t solved;
} PuzzleRating;

PuzzleRating store_puzzle_rating(Store *store, Id player);

/* Takes in a rated puzzle that has just been answered, and sets its `rating_change`. */
void store_rate_puzzle(Store *store, PuzzleRecord *record);

/* The same rating, worked out again from the player's puzzles. */
PuzzleRating store_puzzle_rating_afresh(Store *store, Id player);

/* The first rows of `puzzle ratings`, or all of a group's; and one player's row, or NULL. */
json_t *store_puzzle_ratings(Store *store, bool bots, int64_t limit);
json_t *store_puzzle_ratings_of_group(Store *store, bool bots, const char *group);
json_t *store_puzzle_rating_row(Store *store, bool bots, Id player);
