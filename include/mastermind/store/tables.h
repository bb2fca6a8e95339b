/* Reading tables and statistics. */
#pragma once

#include "mastermind/base/calendar.h"
#include "mastermind/base/json.h"
#include "mastermind/engine/board.h"
#include "mastermind/store/store.h"

typedef enum { LADDER_SCORES, LADDER_RANKING, LADDER_STRENGTH } LadderKind;

/* One table of a board. */
typedef struct {
    Board board;
    LadderKind kind;
    Period period; /* of the high scores; for the others, only those who have played in it */
    Date today;
    bool bots;
    const char *group; /* or NULL for everyone */
} Ladder;

typedef struct {
    int64_t rank;
    Id player_id;
    const char *player;
    /* In the high scores: the best game. */
    Id game_id;
    int64_t points;
    int64_t guesses;
    Millis ms;
    /* In the others: the games that count. For strength their total is in FIGURE_PARTS. */
    int64_t games;
    int64_t total_guesses;
} Rung;

typedef struct {
    Rung *top;
    size_t count;
    Rung own; /* its rank is 0 if the player is not on the ladder */
} LadderPage;

/* The first `limit` rungs, and that of `player` wherever it is. */
LadderPage store_ladder(Store *store, const Ladder *ladder, size_t limit, Id player);

/* How many players are on the ladder, in all groups. */
int64_t store_ladder_size(Store *store, const Ladder *ladder);

typedef struct {
    int64_t played;
    int64_t wins_in[TRIES_MAX]; /* [0] counts wins in one guess */
    int64_t best_points;
    int64_t streak;
    int64_t best_streak;
    json_t *recent; /* the last few games, oldest first */
} Stats;

/* Over all boards if `board` is NULL. */
Stats store_stats(Store *store, Id player, const Board *board);

/* The rows of `boards` and of `players`. */
json_t *store_boards(Store *store, bool bots);
json_t *store_players(Store *store, bool bots, const char *group, int64_t limit, Millis now);

/* Rows of `player board points`: the last few who passed the player in a high-score table. */
json_t *store_overtakers(Store *store, Id player, Millis since, Millis now);
