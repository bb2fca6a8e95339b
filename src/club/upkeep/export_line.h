/* A line of an export: a finished game, and what is kept of its player. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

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
