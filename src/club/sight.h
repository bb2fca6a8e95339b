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
