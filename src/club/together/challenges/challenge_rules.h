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

/* Whether it is yet to open. */
bool challenge_is_scheduled(const Request *request, const Challenge *challenge);
