/* What the club's owner needs of the file: reports, bulk work and checks. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/base/progress.h"
#include "mastermind/store/store.h"

/* The rows of `admin report`: of ranked games, or of one challenge unless that is 0. */
json_t *store_report(Store *store, const char *group, Id challenge, bool bots);

int64_t store_player_count(Store *store);
int64_t store_finished_game_count(Store *store);

/* A larger cache and log, for the time of some work on the whole file. */
void store_expect_bulk(Store *store, bool bulk);

/* Outside a transaction. For adding many rows that are known to be sound: SQLite then checks
 * neither their values nor what they refer to, and so deletes nothing in cascade. */
void store_trust_additions(Store *store, bool trust);

/* In a transaction of bulk work. Refuses while the disk still has the room to undo that work. */
void store_require_room(Store *store);

/* Keeps the log short from now on, until store_expect_bulk is called again. */
void store_save_room(Store *store);

/* Whether a call has failed because of damage, and not merely a busy or a full disk. */
bool store_found_damage(const Store *store);

/* What is wrong with the file itself, as an array of strings in English. */
json_t *store_file_faults(Store *store);

/* Games whose board or secret is not their challenge's or duel's, or that should not be open. */
Ids store_misfit_games(Store *store);
