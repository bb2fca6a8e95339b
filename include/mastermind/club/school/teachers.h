/* Who teaches. */
#pragma once

#include "mastermind/club/club.h"

json_t *club_appoint(Request *request, const char *name, bool teacher);
