/* The club's own settings. */
#pragma once

#include "mastermind/club/club.h"

/* With a NULL key, only reads. */
json_t *club_set(Request *request, const char *key, const char *value);
