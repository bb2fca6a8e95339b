/* A board's three tables: the high scores, the ranking and strength. */
#pragma once

#include "mastermind/club/tables/tables.h"
#include "mastermind/store/tables.h"

/* Outside a transaction. */
json_t *ladder_reply(Request *request, TableRequest asked, LadderKind kind);

/* The player's row in the table of strength, with how many they are `among`. NULL if they have
 * none. */
json_t *ladder_strength_of(Request *request, Id player, bool bot, Board board);
