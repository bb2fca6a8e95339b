/* Which names are to be had. */
#pragma once

#include "mastermind/club/club.h"

/* Refuses a name that is another's than `player`'s, or that looks like another's. */
bool names_check_free(Request *request, const char *name, Id player);

/* The same for a login name, which is short too. */
bool names_check_login(Request *request, const char *login, Id player);

/* Whether it is allowed, and no other account logs in with it. */
bool names_login_is_free(Request *request, const char *login, Id player);

/* A short name to log in with, such as "npuig", which may be taken. `surname` may be NULL. */
const char *names_make_up_login(const char *name, const char *surname);

bool names_refuse_look_alike(Error *error, const char *name, const char *holder);
