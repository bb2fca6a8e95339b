/* Pulses tell a front end that what it shows has changed, without telling it what: it then asks
 * again in the usual way, so nothing new decides who may see what.
 *
 * A topic is "game:ID", "player:ID", "duel:ID", "challenge:ID", "session:ID", "club:0" or
 * "lesson:0". A subscription is a few of them between commas. */
#pragma once

#include "mastermind/club/club.h"

/* For each of an array of subscriptions, a short text that changes when one of its topics does; or
 * null if it cannot be read, or its session has ended. `version` is where the last call on this
 * club left it, or 0: if nothing at all has changed since, the result is NULL with no error. */
json_t *club_pulses(Request *request, const json_t *subscriptions, int64_t *version);
