/* What a front end needs whose players are far away, and come back with each request: tokens and
 * pulses. club/accounts/tokens.h and club/together/pulse.h say what each does. */
#pragma once

#include "mastermind/commands/call.h"

KeptSession remote_resume(const Caller *caller, const char *token);

typedef enum { LOGIN_OF_PROGRAM, LOGIN_OF_BROWSER, LOGIN_REMEMBERED } LoginKind;

/* After a call: issues a token if it logged someone in, and returns that session; ends the one that
 * was `kept` if it logged them out, or in at a browser; and otherwise keeps the session. */
KeptSession remote_settle(const Call *call, const KeptSession *kept, LoginKind kind);

/* club/request_keys.h says what these do. The second leaves the caller's error as it is. */
json_t *remote_recall_answer(const Caller *caller);
void remote_record_answer(const Caller *caller, const json_t *reply);

/* It leaves the caller's error as it is. */
bool remote_renew(const Caller *caller, const KeptSession *kept);

/* For a server that is starting, and has the owner's session. Returns the key for the first
 * teacher, if there is none. The database is then closed, since only the workers use it. */
const char *remote_open_doors(const Caller *caller, const char *address);
/* Refuses a visitor who may see nothing of this club. */
bool remote_admit(const Caller *caller);

json_t *remote_pulses(const Caller *caller, const json_t *subscriptions, int64_t *version);
