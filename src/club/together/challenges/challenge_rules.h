/* How a challenge opens and closes, and who may play in it. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/challenges.h"

json_t *challenge_to_json(Request *request, const Challenge *challenge);

/* Whether it is for the player's group. */
bool challenge_admits(const Request *request, const Challenge *challenge);

bool challenge_takes_new_rounds(const Request *request, const Challenge *challenge);

/* Whether the player, who has played so much of it, may begin another round. If not, `error` says
 * why. */
bool challenge_offers_round(const Request *request, const Challenge *challenge, RoundsPlayed played,
                            Error *error);

/* Stores it, with its secrets. */
void challenge_add(Request *request, Challenge *challenge);

/* At its closing time, at which the rounds still open are lost. */
void challenge_close(Request *request, Challenge *challenge);

/* For a daily that was closed while the clock was ahead. Rounds that were lost then stay lost,
 * since their players have been shown the secret. */
void challenge_reopen(Request *request, Challenge *challenge);

/* Whether it is yet to open. */
bool challenge_is_scheduled(const Request *request, const Challenge *challenge);

/* Whether the session, whose player has played so much of it, may close it before its time. */
bool challenge_may_be_closed(const Request *request, const Challenge *challenge,
                             RoundsPlayed played);
