/* A line of an export: a finished game, and what is kept of its player. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

typedef struct {
    GameRecord record; /* with its player by name only */
    Id id;             /* in the club that it came from, or 0 */
    bool banned;
    const char *group;          /* or NULL */
    const json_t *former_names; /* NULL in format 1 */
} ExportedGame;

json_t *export_line_for(Request *request, const GameRecord *record);

/* Plays the game again from its guesses. Needs no transaction. */
bool export_line_read(const char *line, ExportedGame *game, Error *error);
