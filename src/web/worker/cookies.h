/* A browser's login, which is a token in a cookie. */
#pragma once

#include "web/worker/visit.h"

/* Begins the visit with the session of its Authorization header, or else of its cookies. */
void cookies_begin_visit(Visit *visit);

/* After a login; or with a zeroed session, after a logout. */
void cookies_set(Visit *visit, const KeptSession *login);

/* After a page's work: renews the login if that is due, and the cookie with it. */
void cookies_keep_fresh(Visit *visit);
