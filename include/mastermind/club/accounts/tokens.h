/* Tokens, which stand for sessions that the club keeps between one request and the next. */
#pragma once

#include "mastermind/club/club.h"

/* Makes the request's session the token's. If there is none, or it has ended, the session is a
 * visitor's and the result's id is 0. Writes nothing. */
KeptSession club_token_resume(Request *request, const char *token);

/* A new token for the session, which must be logged in. A pupil's is never `remembered`. */
KeptSession club_token_issue(Request *request, bool remembered);

/* Writes the session back, if it has changed. */
void club_token_keep(Request *request, const KeptSession *kept);

/* Starts the token's life again, but only once a day. Returns whether it did. */
bool club_token_renew(Request *request, const KeptSession *kept);

void club_token_end(Request *request, const KeptSession *kept);
