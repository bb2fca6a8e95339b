/* What the club's files for challenges, duels and deadlines share. All run inside a transaction. */
#pragma once

#include "internal.h"
#include "mastermind/club/tables.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/duels.h"

/* ---- challenges.c ---- */

bool find_challenge(Club *club, Id id, Challenge *challenge);
json_t *challenge_to_json(Club *club, const Challenge *challenge);
bool may_enter(const Club *club, const Challenge *challenge);

bool takes_new_rounds(const Club *club, const Challenge *challenge);

/* Stores it, with its secrets. */
void add_challenge(Club *club, Challenge *challenge);
json_t *play_round(Club *club, const Challenge *challenge);
json_t *standings_reply(Club *club, const Challenge *challenge, TableRequest request);

/* At its closing time, at which the rounds still open are lost. */
void close_challenge(Club *club, Challenge *challenge);

/* ---- daily.c ---- */

/* How long after its last start a daily closes. */
#define DAILY_GRACE HOUR

Date today(Club *club);

/* The date of the daily to play: today's, unless a change of zone has turned the calendar back. */
Date daily_date(Club *club);
int64_t daily_streak(Club *club, Id player);

/* After the club's zone has changed. */
void reschedule_dailies(Club *club);

/* ---- duel_rules.c ---- */

#define DUEL_PATIENCE (7 * DAY)

typedef enum { TURN_NONE, TURN_CODE, TURN_PLAY, TURN_WAIT } Turn;

static inline Seat other_seat(Seat seat) {
    return seat == INVITER ? INVITEE : INVITER;
}

static inline bool is_under_way(const Duel *duel) {
    return duel->state == DUEL_INVITED || duel->state == DUEL_PLAYING;
}

/* NO_SEAT if they are not in it. */
Seat seat_of(const Duel *duel, Id player);

/* What the duel needs of a player next. */
Turn turn_of(const Duel *duel, Seat seat);

/* 1 for a win, 0.5 for a draw, 0 for a loss. */
double score_of(const Duel *duel, Seat seat);

/* The winner by the totals of guesses, or NO_SEAT for a draw. */
Seat seat_with_fewer_guesses(const Duel *duel);

/* After the player's move, code or resignation: finishes the duel if that was the last. Only a move
 * that was `owed` renews their time: a code set ahead does not. */
void duel_moved(Club *club, Id id, bool owed);

/* Tells the other side, unless they are at this keyboard. */
void announce_to_other(Club *club, const Duel *duel);

/* Ends it without a result. Its open games are lost. */
void call_off_duel(Club *club, Duel *duel, DuelState state);

/* Ends those that the player has sent or been sent, and takes them out of everyone's news. */
void drop_invitations(Club *club, Id player);

/* When a player's time has run out. */
void expire_duel(Club *club, Duel *duel);

/* ---- duels.c ---- */

json_t *duel_to_json(Club *club, const Duel *duel);
json_t *duels_to_json(Club *club, Ids ids);

/* ---- deadlines.c ---- */

/* No process runs in the background, so whoever comes next closes what is due, as of when it was.
 */
bool is_anything_overdue(Club *club);
void settle_overdue(Club *club);
