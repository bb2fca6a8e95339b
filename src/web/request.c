/* One web request as a worker deals with it: its session, its language, and the commands that it
 * runs. */
#include <string.h>

#include "web/request.h"

const char *request_address(const WebRequest *request) {
    if (field_bool(request->club, "address_is_set") || !request->caller.address)
        return field_text(request->club, "address");
    return request->caller.address;
}

bool request_has_account(const WebRequest *request) {
    return request->session.player && !request->session.is_guest;
}

/* NULL unless it is one of ours. */
static const char *language_in_query(const WebRequest *request) {
    const char *asked = form_value(request->query, "lang");
    return asked ? language_find(asked) : NULL;
}

void request_use_language(const WebRequest *request) {
    const char *language =
        request->session.lang ? request->session.lang : language_in_query(request);
    if (!language && *request->in[IN_LANGUAGE_COOKIE])
        language = language_find(request->in[IN_LANGUAGE_COOKIE]);
    if (!language)
        language = request->club_language;
    if (!language)
        language = headers_language(request->in[IN_LANGUAGES]);
    language_use(language ? language : request->server_language);
}

void request_begin(WebRequest *request, const char *token) {
    if (*token)
        request->kept = club_token_resume(club_request(&request->caller), token);
    const json_t *club = request->club = club_info(club_request(&request->caller));
    /* The address that the server noted is of more use to others than this machine's name for
     * itself. */
    const char *host = request->in[IN_HOST];
    if (*host && text_is_clean(host) && !(url_is_this_machine(host) && field(club, "address")))
        request->caller.address =
            arena_printf("%s://%s/", *request->in[IN_SECURE] ? "https" : "http", host);
    request->club_language = field(club, "lang") ? language_find(field_text(club, "lang")) : NULL;
    zone_show_times_in(club ? field_text(club, "zone") : "UTC");
    request_use_language(request);
}

void request_set_status(WebRequest *request, const Error *error) {
    request->out[OUT_STATUS] = arena_printf("%u", headers_status_of(error->code));
    log_refusal(error, request->in[IN_ADDRESS]);
    Millis wait = MAX(error->retry_after, error->not_before);
    if (wait)
        request->out[OUT_RETRY_AFTER] =
            arena_printf("%lld", (long long)((wait + SECOND - 1) / SECOND));
}

static void hand_on(WebRequest *request, Lane lane, const char *account, Millis delay) {
    request->out[OUT_LANE] = LANE_NAMES[lane];
    request->out[OUT_ACCOUNT] = arena_copy(account);
    request->out[OUT_DELAY] = arena_printf("%lld", (long long)delay);
    error_set(&request->error, ERR_INTERRUPTED, "handed on");
}

/* Only the quick lane hands on, since a slow one may have done what must not be done twice. */
json_t *request_run(WebRequest *request, Call *call) {
    Work work = run_work_of(call);
    if (request->cannot_wait && !request_has_account(request))
        work.account = ""; /* it is brief, and must not queue behind the same address's long work */
    if (work.kind != WORK_LIGHT && request->lane == LANE_QUICK && !failed(&request->error))
        hand_on(request, work.kind == WORK_SOLVER ? LANE_SOLVER : LANE_PASSWORD, work.account, 0);
    if (work.kind == WORK_SOLVER &&
        request->lane == LANE_PASSWORD) /* logins would wait behind it */
        error_set(&request->error, ERR_THROTTLED,
                  _("Too many requests at once. Try again in a moment."));
    json_t *reply = run_call(call);
    if (request->error.not_before && request->lane == LANE_SOLVER && !request->result &&
        !request->cannot_wait)
        hand_on(request, LANE_SOLVER, work.account, request->error.not_before);
    return reply;
}

bool request_is_handed_on(const WebRequest *request) {
    return request->out[OUT_LANE] != NULL;
}

json_t *request_ask(WebRequest *request, CommandId command, const char *arg) {
    Call call = command_call(&request->caller, command);
    call_add_arg(&call, arg);
    return request_run(request, &call);
}

json_t *request_ask_about(WebRequest *request, CommandId command, Id id) {
    Call call = command_call(&request->caller, command);
    call_add_id(&call, id);
    return request_run(request, &call);
}

json_t *request_optional(WebRequest *request, json_t *reply) {
    if (!request_is_handed_on(request))
        error_clear(&request->error);
    return reply;
}

Id request_subject_id(WebRequest *request) {
    Id id = 0;
    if (!text_to_number(request->subject, 1, INT64_MAX, &id))
        error_set(&request->error, ERR_NOT_FOUND, _("There is no such page."));
    return id;
}

void request_follow(WebRequest *request, const char *kind, Id id) {
    const char *topic = arena_printf("%s:%lld", kind, (long long)id);
    const json_t *pulses =
        club_pulses(club_request(&request->caller), json_pack("[s]", topic), NULL);
    const char *pulse = json_string_value(json_array_get(pulses, 0));
    if (!pulse)
        return;
    request->pulses = text_listing(request->pulses, ",", pulse);
    if (!strstr(kind, "session")) /* a stream follows its own session unasked, and no other */
        request->topics = text_listing(request->topics, ",", topic);
}

void request_follow_nothing(WebRequest *request) {
    request->topics = request->pulses = "";
}

Viewer request_viewer(const WebRequest *request) {
    return viewer_of(&request->session);
}

const char *request_url_with(const WebRequest *request, const char *name, const char *value) {
    const char *url = url_of_path(request->path);
    for (size_t i = 0; i < request->query.names.count; i++)
        if (strcmp(request->query.names.items[i], name) != 0)
            url = url_with(url, request->query.names.items[i], request->query.values.items[i]);
    return url_with(url, name, value);
}

const char *request_own_url(const WebRequest *request) {
    return request_url_with(request, "", NULL);
}

/* ---- Cookies ---- */

/* A browser sends a host's cookies to all its ports, and lets no plain page replace one that was
 * set under TLS. So each club names its cookie after itself, its port and its scheme. It takes a
 * token of its own from a cookie of any club's name, and then moves it to the right one: that is
 * how a login outlasts a change of port. */

static const char *own_name(const WebRequest *request, const json_t *club) {
    const char *tag = field_text(club, "tag");
    const char *place =
        arena_printf("%s %s %s", tag ? tag : "", request->in[IN_HOST], request->in[IN_SECURE]);
    return arena_printf(HEADERS_COOKIE_PREFIX "-%08x", text_digest(place));
}

static void try_cookie(WebRequest *request, const char *cookie) {
    const char *equals = strchr(cookie, '=');
    if (request->kept.id || !equals)
        return;
    request->kept = club_token_resume(club_request(&request->caller), equals + 1);
    request->cookie_name =
        request->kept.id ? arena_copy_bytes(cookie, (size_t)(equals - cookie)) : NULL;
}

void cookies_begin_request(WebRequest *request) {
    char *rest = arena_copy(*request->in[IN_BEARER] ? "" : request->in[IN_COOKIE]);
    const char *own =
        strchr(rest, ';')
            ? strstr(rest, own_name(request, club_info(club_request(&request->caller))))
            : NULL;
    if (own)
        try_cookie(request, arena_copy_bytes(own, strcspn(own, ";")));
    while (rest)
        try_cookie(request, strsep(&rest, ";"));
    request_begin(request, request->in[IN_BEARER]);
}

/* With no Max-Age, a cookie ends when the browser closes. */
static const char *cookie_for(const WebRequest *request, const char *name,
                              const KeptSession *login) {
    const char *life =
        login->remembered ? arena_printf("; Max-Age=%lld", (long long)(TOKEN_LIFE / SECOND)) : "";
    return arena_printf("%s=%s; Path=/%s; HttpOnly; SameSite=Lax%s", name,
                        login->id ? login->token : "", login->id ? life : "; Max-Age=0",
                        *request->in[IN_SECURE] ? "; Secure" : "");
}

void cookies_set(WebRequest *request, const KeptSession *login) {
    const char *name = own_name(request, request->club);
    request->out[OUT_COOKIE] = cookie_for(request, name, login);
    if (request->cookie_name && strcmp(request->cookie_name, name) != 0)
        request->out[OUT_OLD_COOKIE] = cookie_for(request, request->cookie_name, &(KeptSession){0});
}

void cookies_keep_language(WebRequest *request) {
    if (language_in_query(request))
        request->out[OUT_LANGUAGE_COOKIE] =
            arena_printf(HEADERS_LANGUAGE_COOKIE "=%s; Path=/; Max-Age=%lld; SameSite=Lax",
                         language_in_query(request), (long long)(365 * DAY / SECOND));
}

/* The cookie is not sent with every page, since a late one could undo a newer login. */
void cookies_keep_fresh(WebRequest *request) {
    if (request->out[OUT_COOKIE] || !request->club || !request->session.player)
        return;
    bool is_renewed = club_token_renew(club_quiet_request(&request->caller), &request->kept);
    if (request->cookie_name &&
        (is_renewed || strcmp(request->cookie_name, own_name(request, request->club)) != 0))
        cookies_set(request, &request->kept);
}
