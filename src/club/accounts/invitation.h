/* The invitation that makes a club's first teacher. There is one at a time, and it works once. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/settings.h"

bool invitation_check(Request *request, const char *key);

/* Makes a teacher of the player who is logged in, and ends the invitation. */
void invitation_take(Request *request);

/* A new one, in place of any other. Returns its key, or NULL if the club has a teacher. */
const char *invitation_renew(Request *request, Settings *settings);
