/* What the headers of a request mean. */
#pragma once

#include "mastermind/base/error.h"

/* The best of our languages that an Accept-Language header asks for, or NULL. */
const char *headers_language(const char *accepted);

/* Whether a browser says that another site has made the request. A program says nothing. */
bool headers_are_cross_site(const char *fetch_site, const char *origin, const char *host);

/* The names of login cookies start with this. */
#define HEADERS_COOKIE_PREFIX "mastermind"

/* Adds those of a Cookie header to `found`, as "NAME=TOKEN;NAME=TOKEN". Other programs on the host
 * set cookies too, in any form, so only a semicolon is trusted to end one. */
const char *headers_login_cookies(const char *found, const char *header);

/* The token of an Authorization header, or "". */
const char *headers_bearer(const char *authorization);

/* The last of a list such as X-Forwarded-For: the one that our own proxy added. In the arena. */
const char *headers_last_item(const char *list);

/* The HTTP status of a refusal. */
unsigned headers_status_of(ErrorCode code);
