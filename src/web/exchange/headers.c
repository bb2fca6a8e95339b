#include "web/exchange/headers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/language.h"
#include "mastermind/base/text/text.h"

/* From 0 to 1000, of an item such as "ca-ES;q=0.9". */
static int quality_of(const char *item) {
    const char *value = strstr(item, "q=");
    if (!value || value[2] != '0')
        return 1000;
    int quality = 0;
    const char *digit = value[3] == '.' ? value + 4 : "";
    for (int unit = 100; unit && isdigit((unsigned char)*digit); unit /= 10)
        quality += unit * (*digit++ - '0');
    return quality;
}

const char *headers_language(const char *accepted) {
    const char *best = NULL;
    int best_quality = 0;
    char *rest = arena_copy(accepted);
    for (const char *item = NULL; (item = strsep(&rest, ","));) {
        item += strspn(item, " \t");
        const char *code = language_find(arena_copy_bytes(item, strcspn(item, "; \t")));
        if (code && quality_of(item) > best_quality) {
            best = code;
            best_quality = quality_of(item);
        }
    }
    return best;
}

/* Browsers send Sec-Fetch-Site only under TLS or to loopback, and Origin with every form. */
bool headers_are_cross_site(const char *fetch_site, const char *origin, const char *host) {
    if (*fetch_site)
        return strcmp(fetch_site, "same-origin") != 0 && strcmp(fetch_site, "none") != 0;
    if (!*origin)
        return false;
    const char *scheme_end = strstr(origin, "://");
    if (!scheme_end)
        return true;
    const char *sender = scheme_end + strlen("://");
    return strcspn(sender, "/") != strlen(host) || strncasecmp(sender, host, strlen(host)) != 0;
}

const char *headers_login_cookies(const char *found, const char *header) {
    enum { FOUND_SIZE_MAX = 2048 }; /* Each is looked up, and this is room for twenty clubs. */
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789-=";
    char *rest = arena_copy(header);
    for (const char *cookie = NULL; (cookie = strsep(&rest, ";"));) {
        cookie = text_squeeze(cookie);
        bool is_ours = strncmp(cookie, HEADERS_COOKIE_PREFIX, strlen(HEADERS_COOKIE_PREFIX)) == 0 &&
                       strchr(cookie, '=') && !cookie[strspn(cookie, PLAIN)];
        if (is_ours && strlen(found) + strlen(cookie) < FOUND_SIZE_MAX)
            found = text_listing(found, ";", cookie);
    }
    return found;
}

const char *headers_bearer(const char *authorization) {
    static const char SCHEME[] = "Bearer ";
    if (strncasecmp(authorization, SCHEME, strlen(SCHEME)) != 0)
        return "";
    authorization += strlen(SCHEME);
    return authorization + strspn(authorization, " ");
}

const char *headers_last_item(const char *list) {
    const char *comma = strrchr(list, ',');
    char *item = arena_copy(text_squeeze(comma ? comma + 1 : list));
    text_scrub(item);
    return item;
}

unsigned headers_status_of(ErrorCode code) {
    switch (code) {
    case ERR_NONE: return 200;
    case ERR_LOGIN_REQUIRED:
    case ERR_BAD_LOGIN: return 401;
    case ERR_FORBIDDEN:
    case ERR_SEALED:
    case ERR_PRACTICE_ONLY: return 403;
    case ERR_NOT_FOUND: return 404;
    case ERR_NAME_TAKEN:
    case ERR_GAME_OPEN:
    case ERR_NO_GAME:
    case ERR_ALREADY_PLAYED:
    case ERR_CLOSED: return 409;
    case ERR_TOO_LONG:
    case ERR_TOO_LARGE: return 413;
    case ERR_KEY_REUSED: return 422;
    case ERR_THROTTLED: return 429;
    case ERR_STORAGE: return 503;
    default: return 400;
    }
}
