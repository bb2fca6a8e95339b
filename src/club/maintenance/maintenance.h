/* What checking, copying and importing share. */
#pragma once

#include <stdio.h>

#include "mastermind/club.h"
#include "mastermind/records.h"

/* ---- The part of `admin check` that decides whether a copy is worth having ---- */

/* Whether the club at `path` has a fault that cannot be repaired. If not, `games` is set to the
 * number of its finished games. */
bool check_finds_damage(Request *request, const char *path, int64_t *games);

/* ---- A line of an export: a finished game, and what is kept of its player ---- */

enum { EXPORT_LINE_MAX = 64 * 1024 };

typedef struct {
    GameRecord record;    /* with its player by name only */
    Id id;                /* in the club that it came from, or 0 */
    bool has_exact_times; /* else they were cut to whole seconds, as in formats 1 and 2 */
    bool banned;
    const char *group;          /* or NULL */
    const json_t *former_names; /* NULL in format 1 */
} ExportedGame;

json_t *export_line_for(Request *request, const GameRecord *record);

/* Plays the game again from its guesses. Needs no transaction. */
bool export_line_read(const char *line, ExportedGame *game, Error *error);

/* ---- The files that the owner names. These run outside a transaction. */

/* As club_backup, but nothing is logged. */
json_t *copies_back_up(Request *request, const char *path, bool force);

/* NULL after refusing. */
FILE *files_open_input(Request *request, const char *path);

/* A request of the owner's on a store of its own, for the club at `path`, or with NULL for this
 * club. NULL after refusing, which the second function takes too. */
Request *files_open_club(Request *request, const char *path, StoreMode mode);
void files_close_club(Request *opened);
