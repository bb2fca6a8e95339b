/* Which names are to be had. */
#pragma once

#include "mastermind/club/club.h"

/* Refuses a name that is another's than `player`'s, or that looks like another's. */
bool names_check_free(Request *request, const char *name, Id player);

/* The same for a login name, which is short too. */
bool names_check_login(Request *request, const char *login, Id player);

/* A short name that is free to log in with: `wanted`, or the start of it if it is an email address;
 * or if that will not do, one such as "npuig". `wanted` and `surname` may be NULL. */
const char *names_make_login(Request *request, Id player, const char *wanted, const char *name,
                             const char *surname);
