/* Who teaches. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_appoint(Request *request, const char *name, bool teacher);

/* For a server that is starting: notes the address at which others open the club, which may be
 * NULL. Returns the key of a new invitation if the club has no teacher, else NULL. */
const char *club_open_doors(Request *request, const char *address);
