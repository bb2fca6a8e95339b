/* Which names are to be had. */
#pragma once

#include "mastermind/club/club.h"

/* Refuses a name that is another's than `player`'s, or that looks like another's. */
bool names_check_free(Request *request, const char *name, Id player);
