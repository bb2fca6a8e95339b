/* Making a class's accounts. */
#pragma once

#include "mastermind/club/club.h"

/* Makes all of the file's new accounts, or none. Those that exist keep their passwords. */
json_t *club_roster(Request *request, const char *path);
