/* A worker: it answers the server's inquiries, one at a time, until the server has gone. */
#pragma once

#include "mastermind/club/session.h"
#include "web/exchange/message.h"

/* Returns the exit status. */
int worker_run(Club *club, Lane lane, const char *server_language);

/* One inquiry's answer, in the arena. */
const char *const *worker_answer(Club *club, Lane lane, const char *server_language,
                                 const char *const inquiry[IN_COUNT]);
