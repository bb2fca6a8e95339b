/* Running what was posted, by a form or to /api, so that it counts once however often it comes. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "mastermind/commands/call.h"
#include "web/worker/visit.h"

typedef enum { LOGIN_OF_PROGRAM, LOGIN_OF_BROWSER, LOGIN_REMEMBERED } LoginKind;

typedef struct {
    const char *key; /* or NULL */
    int64_t turn;    /* or 0 */
    bool only_redirects;
    LoginKind login;
} Post;

/* The reply, which has a `token` if the call has logged someone in. NULL after a refusal, or if the
 * visit has been handed on. */
json_t *submit_call(Visit *visit, Call *call, Post post);
