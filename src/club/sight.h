/* How much of a game a session may see. Nothing else decides that. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/games.h"

typedef enum {
    SIGHT_SEALED, /* only how many guesses were made */
    SIGHT_MOVES,  /* the guesses and their clues */
    SIGHT_ALL,    /* the secret too */
} Sight;

Sight sight_of(Request *request, const GameRecord *record);

/* Whether it is sealed from anyone: it is, or was made from, a round of an open challenge. */
bool sight_is_under_seal(Request *request, const GameRecord *record);

/* Whatever takes a move or a secret from another game must call this before it is stored. */
void sight_inherit_seal(GameRecord *made, const GameRecord *source);
