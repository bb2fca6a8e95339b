/* Bringing an export's games into the club. It streams, so memory does not grow with the file. */
#pragma once

#include "mastermind/club/club.h"

/* Adds all of them, or none. The path "-" is standard input, and `encoding` may be NULL. */
json_t *club_import(Request *request, const char *path, const char *encoding);
