/* Finding what an action names, or refusing it. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/players.h"

/* NULL means the player who is logged in. */
bool lookup_player(Request *request, const char *name, Player *player);

/* Here NULL is refused: the owner's powers and invitations never fall on oneself by default. So is
 * the computer. */
bool lookup_named_player(Request *request, const char *name, Player *player);

/* Sets `group` to the name as the roster wrote it. NULL stays NULL. */
bool lookup_group(Request *request, const char **group);

bool lookup_game(Request *request, Id id, GameRecord *record);

/* 0 means the player's last game. */
bool lookup_game_or_last(Request *request, Id id, GameRecord *record);

bool lookup_challenge(Request *request, Id id, Challenge *challenge);
