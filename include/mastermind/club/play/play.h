/* Playing and replaying games. A game id of 0 means the current game. */
#pragma once

#include "mastermind/club/club.h"

typedef struct {
    const char *board;
    const char *digits; /* "standard", "random", or the digits themselves */
    const char *secret;
    const char *seed;
    bool practice;
} NewGame;

json_t *club_play(Request *request, const NewGame *asked);

/* The guess is on disk before this returns. */
json_t *club_guess(Request *request, Id game, const char *code);
/* The password is needed only where the first function names a player, and may otherwise be "". */
const char *club_resign_needs_password_of(Request *request, Id game);
json_t *club_resign(Request *request, Id game, const char *password);
json_t *club_board(Request *request, Id game);

/* Here 0 means the player's open game that was played last. */
json_t *club_resume(Request *request, Id game);

/* Anyone's game. Here 0 means the player's last. */
json_t *club_replay(Request *request, Id game);

/* The referee, for a game on a table. Needs no database. */
json_t *club_clue(Request *request, const char *secret, const char *guess);
