/* Who sits in the session, and what they may do. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/duels.h"
#include "mastermind/store/players.h"

/* Makes the session this player's, with the open game that they played last. NULL logs out. */
void seat_player(Request *request, const Player *player);

/* Reads the account into `request->me`. So a ban, a reset or a deletion reaches a session that is
 * under way: it is refused once, and logged out. */
void seat_reload(Request *request);

/* Writes `request->me` back. */
void seat_save_me(Request *request);

/* Lets the other player of a duel take turns at this keyboard, while their password stands. */
void seat_guest(Request *request, const Duel *duel, const Player *guest);

/* Makes the rest of this transaction the doing of the player, or of their guest. */
bool seat_act_as(Request *request, Id player);

/* Whether this is a visitor at a club that is closed to them. They must learn no name. */
bool seat_is_shut_out(Request *request);

bool seat_require_login(Request *request);

/* Needs no transaction. */
bool seat_require_role(Request *request, Role role);

bool seat_refuse_banned(Request *request, const Player *player);
