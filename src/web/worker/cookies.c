/* A browser sends a host's cookies to all its ports, and lets no plain page replace one that was
 * set under TLS. So each club names its cookie after itself, its port and its scheme. It takes a
 * token of its own from a cookie of any club's name, and then moves it to the right one: that is
 * how a login outlasts a change of port. */
#include "web/worker/cookies.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/text.h"
#include "web/exchange/headers.h"

static const char *own_name(const Visit *visit, const json_t *door) {
    const char *tag = field_text(door, "tag");
    const char *place =
        arena_printf("%s %s %s", tag ? tag : "", visit->in[IN_HOST], visit->in[IN_SECURE]);
    return arena_printf(HEADERS_COOKIE_PREFIX "-%08x", text_digest(place));
}

static void try_cookie(Visit *visit, const char *cookie) {
    const char *equals = strchr(cookie, '=');
    if (visit->kept.id || !equals)
        return;
    visit->kept = club_token_resume(club_request(&visit->caller), equals + 1);
    visit->cookie_name =
        visit->kept.id ? arena_copy_bytes(cookie, (size_t)(equals - cookie)) : NULL;
}

void cookies_begin_visit(Visit *visit) {
    char *rest = arena_copy(*visit->in[IN_BEARER] ? "" : visit->in[IN_COOKIE]);
    const char *own =
        strchr(rest, ';')
            ? strstr(rest, own_name(visit, club_front_door(club_request(&visit->caller))))
            : NULL;
    if (own)
        try_cookie(visit, arena_copy_bytes(own, strcspn(own, ";")));
    while (rest)
        try_cookie(visit, strsep(&rest, ";"));
    visit_begin(visit, visit->in[IN_BEARER]);
}

/* With no Max-Age, a cookie ends when the browser closes. */
static const char *cookie_for(const Visit *visit, const char *name, const KeptSession *login) {
    const char *life =
        login->remembered ? arena_printf("; Max-Age=%lld", (long long)(TOKEN_LIFE / SECOND)) : "";
    return arena_printf("%s=%s; Path=/%s; HttpOnly; SameSite=Lax%s", name,
                        login->id ? login->token : "", login->id ? life : "; Max-Age=0",
                        *visit->in[IN_SECURE] ? "; Secure" : "");
}

void cookies_set(Visit *visit, const KeptSession *login) {
    const char *name = own_name(visit, visit->door);
    visit->out[OUT_COOKIE] = cookie_for(visit, name, login);
    if (visit->cookie_name && strcmp(visit->cookie_name, name) != 0)
        visit->out[OUT_OLD_COOKIE] = cookie_for(visit, visit->cookie_name, &(KeptSession){0});
}

/* The cookie is not sent with every page, since a late one could undo a newer login. */
void cookies_keep_fresh(Visit *visit) {
    if (visit->out[OUT_COOKIE] || !visit->door || !visit->session.player)
        return;
    bool is_renewed = club_token_renew(club_quiet_request(&visit->caller), &visit->kept);
    if (visit->cookie_name &&
        (is_renewed || strcmp(visit->cookie_name, own_name(visit, visit->door)) != 0))
        cookies_set(visit, &visit->kept);
}
