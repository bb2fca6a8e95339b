/* Phrases: what a reply means, in the reader's language. They know no screen and no page, and their
 * strings live in the arena. */
#pragma once

#include "mastermind/base/way_out.h"
#include "mastermind/engine/board.h"

/* A sentence, and what the reader can do about it. */
typedef struct {
    const char *text;
    WayOut way_out;
} Phrase;

/* Who is reading. */
typedef struct {
    const char *name; /* "" for a visitor */
    Board board;      /* their saved one */
    Id duel_here;     /* the duel whose two players share the keyboard, or 0 */
    bool has_game;
} Viewer;
