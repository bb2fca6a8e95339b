/* The columns of each table. Their keys and their order are the CSV that scripts rely on. */
#pragma once

#include "mastermind/phrases/tables/columns.h"

extern const Table TABLE_SCORES, TABLE_RANKING, TABLE_STRENGTH, TABLE_HISTORY, TABLE_BOARDS,
    TABLE_PLAYERS, TABLE_STATS, TABLE_REVIEW, TABLE_STANDINGS, TABLE_CHALLENGES, TABLE_DUELS,
    TABLE_RATINGS, TABLE_PUZZLE_RATINGS, TABLE_ROSTER, TABLE_REPORT, TABLE_LIVE, TABLE_GRADEBOOK,
    TABLE_PROJECTED;
