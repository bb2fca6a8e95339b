/* Running a call. */
#pragma once

#include "mastermind/commands/call.h"

/* For a front end with a person to ask: what the call still needs. The answer goes in with
 * call_add_line or as `confirmed`, and then this is asked again. */
Question run_next_question(Call *call);

typedef enum { WORK_LIGHT, WORK_PASSWORD, WORK_SOLVER } WorkKind;

/* For a front end that serves many at once, and must not let slow work hold up the rest. */
typedef struct {
    WorkKind kind;
    const char *account; /* whose turn it takes: a name, a visitor's source, or "" for sign-ups */
} Work;

Work run_work_of(const Call *call);

/* Checks the call and the session's role, and returns the handler's reply; or NULL with the error
 * set. If the error has a `not_before`, the same call may be run again after so long. */
json_t *run_call(Call *call);
