/* What is left of long work on the whole club. It is kept in the file, so that if the process dies
 * another can finish. */
#pragma once

#include "mastermind/store/store.h"

void store_note_all_summaries_due(Store *store);
int64_t store_summaries_due_count(Store *store);
bool store_summaries_are_due(Store *store, Id player);
/* Works out one player's. False if none were due. */
bool store_settle_summaries_due(Store *store);

/* What an import has done so far. The games' players become due for summaries. */
void store_note_imported_games(Store *store, Id first, Id last);
void store_note_imported_player(Store *store, Id player, bool is_new);
int64_t store_imported_game_count(Store *store);

/* It has got to its end. */
void store_keep_import(Store *store);
/* Undoes a little of it. False if nothing was left. */
bool store_undo_some_import(Store *store);
