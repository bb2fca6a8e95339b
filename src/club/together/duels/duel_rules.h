/* How a duel moves on: whose turn it is, when time runs out, who wins, and the ratings. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/duels.h"

#define DUEL_PATIENCE (DUEL_PATIENCE_DAYS * DAY)

typedef enum { TURN_NONE, TURN_CODE, TURN_PLAY, TURN_WAIT } Turn;

static inline Seat duel_other_seat(Seat seat) {
    return seat == INVITER ? INVITEE : INVITER;
}

static inline bool duel_is_under_way(const Duel *duel) {
    return duel->state == DUEL_INVITED || duel->state == DUEL_PLAYING;
}

/* The computer accepts at once, so a duel with it may be called off until the first code is set. */
bool duel_may_be_called_off(const Duel *duel);

/* Whether it counts, or has counted, for the ratings. It stops counting if a player is marked as a
 * bot before its end. */
bool duel_is_rated(const Duel *duel);

/* NO_SEAT if they are not in it. */
Seat duel_seat_of(const Duel *duel, Id player);

/* At a shared keyboard, the side whose round comes next. */
static inline Seat duel_seat_to_play(const Duel *duel) {
    return duel->sides[INVITER].played.done > duel->sides[INVITEE].played.done ? INVITEE : INVITER;
}

/* What the duel needs of a player next. */
Turn duel_turn_of(const Duel *duel, Seat seat);

/* 1 for a win, 0.5 for a draw, 0 for a loss. */
double duel_score_of(const Duel *duel, Seat seat);

/* By the totals of guesses. NO_SEAT if they are equal. */
Seat duel_leader(const Duel *duel);

/* After the player's move, code or resignation: finishes the duel if that was the last. Only a move
 * that was `owed` renews their time: a code set ahead does not. */
void duel_moved(Request *request, Id id, bool owed);

/* Tells the other side, unless they are at this keyboard. */
void duel_announce_to_other(Request *request, const Duel *duel);

/* Ends it without a result. Its open games are lost. */
void duel_call_off(Request *request, Duel *duel, DuelState state);

/* Ends those that the player has sent or been sent, and takes them out of everyone's news. */
void duel_drop_invitations(Request *request, Id player);

/* When a player's time has run out. */
void duel_expire(Request *request, Duel *duel);
