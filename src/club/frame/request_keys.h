/* The part of request keys that belongs to an action's own transaction. */
#pragma once

#include <jansson.h>

#include "mastermind/club/club.h"

/* Stores the key, if there is one to store, and returns the answer that is kept with it. It refuses
 * a key that another process has stored meanwhile. */
const char *request_key_store(Request *request, const json_t *reply);
