/* What a front end needs whose players are far away, and come back with each request: tokens and
 * pulses. club/accounts/tokens.h and club/together/pulse.h say what each does. */
#pragma once

#include "mastermind/commands/call.h"

KeptSession remote_resume(const Caller *caller, const char *token);

/* After a call: issues a token if it logged someone in, and returns that; ends the one that was
 * `kept` if it logged them out, or in with `replaces_token`; and otherwise keeps the session. */
const char *remote_settle(const Call *call, const KeptSession *kept, bool replaces_token);

/* For a server that is starting, and has the owner's session. Returns the key for the first
 * teacher, if there is none. */
const char *remote_open_doors(const Caller *caller, const char *address);
/* Refuses a visitor who may see nothing of this club. */
bool remote_admit(const Caller *caller);

json_t *remote_pulses(const Caller *caller, const json_t *subscriptions, int64_t *version);
