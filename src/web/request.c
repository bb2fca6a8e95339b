/* One web request as a worker deals with it: its session, its language, and the commands that it
 * runs. */
#include <string.h>

#include "web/request.h"

void visit_use_language(const Visit *visit) {
    const char *language = visit->session.lang ? visit->session.lang : visit->club_language;
    if (!language)
        language = headers_language(visit->in[IN_LANGUAGES]);
    language_use(language ? language : visit->server_language);
}

void visit_begin(Visit *visit, const char *token) {
    if (*token)
        visit->kept = club_token_resume(club_request(&visit->caller), token);
    const json_t *door = visit->door = club_front_door(club_request(&visit->caller));
    visit->club_language = field(door, "lang") ? language_find(field_text(door, "lang")) : NULL;
    zone_show_times_in(door ? field_text(door, "zone") : "UTC");
    visit_use_language(visit);
}

void visit_set_status(Visit *visit, const Error *error) {
    visit->out[OUT_STATUS] = arena_printf("%u", headers_status_of(error->code));
    Millis wait = MAX(error->retry_after, error->not_before);
    if (wait)
        visit->out[OUT_RETRY_AFTER] =
            arena_printf("%lld", (long long)((wait + SECOND - 1) / SECOND));
}

static void hand_on(Visit *visit, Lane lane, const char *account, Millis delay) {
    visit->out[OUT_LANE] = LANE_NAMES[lane];
    visit->out[OUT_ACCOUNT] = arena_copy(account);
    visit->out[OUT_DELAY] = arena_printf("%lld", (long long)delay);
    error_set(&visit->error, ERR_INTERRUPTED, "handed on");
}

/* Only the quick lane hands on, since a slow one may have done what must not be done twice. */
json_t *visit_run(Visit *visit, Call *call) {
    Work work = run_work_of(call);
    if (visit->cannot_wait && !visit->session.player)
        work.account = ""; /* it is brief, and must not queue behind the same address's long work */
    if (work.kind != WORK_LIGHT && visit->lane == LANE_QUICK && !failed(&visit->error))
        hand_on(visit, work.kind == WORK_SOLVER ? LANE_SOLVER : LANE_PASSWORD, work.account, 0);
    if (work.kind == WORK_SOLVER && visit->lane == LANE_PASSWORD) /* logins would wait behind it */
        error_set(&visit->error, ERR_THROTTLED,
                  _("Too many requests at once. Try again in a moment."));
    json_t *reply = run_call(call);
    if (visit->error.not_before && visit->lane == LANE_SOLVER && !visit->result &&
        !visit->cannot_wait)
        hand_on(visit, LANE_SOLVER, work.account, visit->error.not_before);
    return reply;
}

bool visit_is_handed_on(const Visit *visit) {
    return visit->out[OUT_LANE] != NULL;
}

json_t *visit_ask(Visit *visit, CommandId command, const char *arg) {
    Call call = command_call(&visit->caller, command);
    call_add_arg(&call, arg);
    return visit_run(visit, &call);
}

json_t *visit_ask_about(Visit *visit, CommandId command, Id id) {
    Call call = command_call(&visit->caller, command);
    call_add_id(&call, id);
    return visit_run(visit, &call);
}

json_t *visit_optional(Visit *visit, json_t *reply) {
    if (!visit_is_handed_on(visit))
        error_clear(&visit->error);
    return reply;
}

Id visit_subject_id(Visit *visit) {
    Id id = 0;
    if (!text_to_number(visit->subject, 1, INT64_MAX, &id))
        error_set(&visit->error, ERR_NOT_FOUND, _("There is no such page."));
    return id;
}

void visit_follow(Visit *visit, const char *kind, Id id) {
    const char *topic = arena_printf("%s:%lld", kind, (long long)id);
    const json_t *pulses = club_pulses(club_request(&visit->caller), json_pack("[s]", topic), NULL);
    const char *pulse = json_string_value(json_array_get(pulses, 0));
    if (!pulse)
        return;
    visit->pulses = text_listing(visit->pulses, ",", pulse);
    if (strcmp(kind, "session") != 0) /* a stream follows its own session unasked, and no other */
        visit->topics = text_listing(visit->topics, ",", topic);
}

void visit_follow_nothing(Visit *visit) {
    visit->topics = visit->pulses = "";
}

Viewer visit_viewer(const Visit *visit) {
    return viewer_of(&visit->session);
}

const char *visit_url_with(const Visit *visit, const char *name, const char *value) {
    const char *url = url_of_path(visit->path);
    for (size_t i = 0; i < visit->query.names.count; i++)
        if (strcmp(visit->query.names.items[i], name) != 0)
            url = url_with(url, visit->query.names.items[i], visit->query.values.items[i]);
    return url_with(url, name, value);
}

const char *visit_own_url(const Visit *visit) {
    return visit_url_with(visit, "", NULL);
}

/* ---- Cookies ---- */

/* A browser sends a host's cookies to all its ports, and lets no plain page replace one that was
 * set under TLS. So each club names its cookie after itself, its port and its scheme. It takes a
 * token of its own from a cookie of any club's name, and then moves it to the right one: that is
 * how a login outlasts a change of port. */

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
