/* A worker's life: it takes a request from the server, finds the page for its path, and sends
 * the answer back. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "web/pages/pages.h"

/* ---- Pages ---- */

typedef enum {
    FOR_ANYONE,   /* even a visitor at a closed club */
    FOR_ADMITTED, /* a visitor too, if the club lets them look */
    FOR_PLAYERS,  /* a visitor too, if their first move can make them a guest */
    FOR_LOGGED_IN,
    FOR_TEACHERS,
} Audience;

typedef struct {
    const char *path; /* if it ends with a slash, a subject follows */
    Html (*page)(WebRequest *request);
    Audience audience;
} Route;

static const Route ROUTES[] = {
    {"/play", page_play, FOR_PLAYERS},
    {"/game/", page_game, FOR_ADMITTED},
    {"/watch/", page_watch, FOR_ADMITTED},
    {"/scores", page_scores, FOR_ADMITTED},
    {"/scores/", page_scores, FOR_ADMITTED},
    {"/players", page_players, FOR_ADMITTED},
    {"/player/", page_player, FOR_ADMITTED},
    {"/daily", page_daily, FOR_ADMITTED},
    {"/challenges", page_challenges, FOR_ADMITTED},
    {"/challenge/", page_challenge, FOR_ADMITTED},
    {"/c/", page_challenge, FOR_ADMITTED},
    {"/race", page_races, FOR_PLAYERS},
    {"/race/", page_race, FOR_ADMITTED},
    {"/r/", page_race, FOR_ADMITTED},
    {"/code", page_send_code, FOR_PLAYERS},
    {"/duels", page_duels, FOR_ADMITTED},
    {"/duel/", page_duel, FOR_ADMITTED},
    {"/coach", page_coach, FOR_PLAYERS},
    {"/puzzles", page_puzzles, FOR_PLAYERS},
    {"/drill", page_drill, FOR_PLAYERS},
    {"/worksheet", page_worksheet, FOR_ADMITTED},
    {"/tutorial", page_tutorial, FOR_PLAYERS},
    {"/settings", page_settings, FOR_LOGGED_IN},
    {"/settings/account.json", page_account_download, FOR_LOGGED_IN},
    {"/rules", page_rules, FOR_ANYONE},
    {"/teacher", page_lesson, FOR_TEACHERS},
    {"/teacher/class", page_class, FOR_TEACHERS},
    {"/teacher/pupil/", page_pupil, FOR_TEACHERS},
    {"/teacher/marks", page_marks, FOR_TEACHERS},
    {"/teacher/marks.xlsx", page_marks_download, FOR_TEACHERS},
    {"/teacher/report.xlsx", page_report_download, FOR_TEACHERS},
    {"/teacher/invite", page_invitations, FOR_TEACHERS},
    {"/join/", page_join, FOR_ANYONE},
    {"/teacher/settings", page_club_settings, FOR_TEACHERS},
    {"/projector/", page_projector, FOR_ADMITTED},
};

static const Route HOME = {"/", page_home, FOR_PLAYERS};

static const Route *find_route(WebRequest *request) {
    if (strcmp(request->path, HOME.path) == 0)
        return &HOME;
    for (const Route *route = ROUTES; route < ROUTES + COUNT(ROUTES); route++) {
        size_t length = strlen(route->path);
        if (strncmp(request->path, route->path, length) != 0)
            continue;
        request->subject = request->path + length;
        if (!*request->subject || route->path[length - 1] == '/')
            return route;
    }
    return REFUSE_NULL(&request->error, ERR_NOT_FOUND, _("There is no such page."));
}

static void answer_with(WebRequest *request, const Error *error, Html content) {
    request_set_status(request, error);
    const Download *download = &request->download;
    request->out[OUT_FILE_NAME] = download->name;
    request->out[OUT_TYPE] = download->name ? download->type : "text/html; charset=utf-8";
    request->out[OUT_BODY] =
        download->name
            ? url_encode_upload(download->content)
            : html_text((request->is_fragment ? layout_fragment : layout_page)(request, content));
}

/* Answers with a page that says only what the request's error is. */
static void route_answer_with_error(WebRequest *request) {
    Error error = request->error;
    error_clear(&request->error);
    request->title = error.message;
    request->is_fragment = false;
    request->download = (Download){0};
    answer_with(request, &error,
                HTML("<section class='card narrow centred'><h1>{}</h1><p>{}</p></section>",
                     error.message,
                     error.way_out.way ? widget_way_out(error.way_out)
                                       : widget_link("/", _("Home"), "button")));
}

/* Someone who follows a link and must log in first does so on the spot, and then has the page. */
static Html content_of(WebRequest *request, const Route *route) {
    if (route->audience == FOR_TEACHERS && request->session.role != ROLE_TEACHER) {
        if (form_value(request->query, "key"))
            return page_first_teacher(request);
        if (request_has_account(request))
            error_set(&request->error, ERR_FORBIDDEN, "%s", session_refusal_for(ROLE_TEACHER));
    }
    if (route->audience != FOR_ANYONE)
        club_admit(club_request(&request->caller));
    bool is_kept_out = route->audience == FOR_PLAYERS
                           ? !field_bool(request->club, "can_play")
                           : route->audience > FOR_PLAYERS && !request->session.player;
    is_kept_out |= route->audience == FOR_TEACHERS && request->session.is_guest;
    /* A slip's link names its pupil, who may find someone else logged in on a shared device. */
    bool may_want_login = !request_has_account(request) || form_value(request->query, "name");
    bool must_log_in = is_kept_out || (form_value(request->query, "login") && may_want_login);
    Html content = must_log_in || failed(&request->error) ? NO_HTML : route->page(request);
    if (!must_log_in && request->error.code != ERR_LOGIN_REQUIRED)
        return content;
    if (request->error.code == ERR_LOGIN_REQUIRED)
        error_clear(&request->error);
    return page_welcome(request);
}

/* A race's page is woken by its own room alone. */
static const char *session_topic(bool in_race) {
    return in_race ? "bare_session" : "session";
}

/* A script that has sent a guess in a solo game may ask for only what that has changed. */
static bool answer_with_fragment(WebRequest *request) {
    const json_t *game = form_value(request->form, "fragment")
                             ? field(forms_result(request, COMMAND_GUESS), "game")
                             : NULL;
    if (!field_is(game, "kind", "solo"))
        return false;
    request_follow(request, "session", request->kept.id);
    Html regions = page_after_guess(request, field_int(game, "id"));
    if (!regions.size)
        return false;
    request_set_status(request, &request->error);
    request->out[OUT_TYPE] = "text/html; charset=utf-8";
    request->out[OUT_BODY] = html_text(layout_fragment(request, regions));
    return true;
}

/* Answers with the page, after performing the form if one was posted. */
static void route_answer(WebRequest *request) {
    cookies_begin_request(request);
    cookies_keep_language(request);
    const Route *route = failed(&request->error) ? NULL : find_route(request);
    const char *next =
        route && strcmp(request->in[IN_METHOD], "POST") == 0 ? action_perform(request) : NULL;
    if (next) {
        if (!answer_with_fragment(request)) {
            request->out[OUT_STATUS] = "303";
            request->out[OUT_LOCATION] = next;
        }
        cookies_keep_fresh(request);
        return;
    }

    if (request->session.player)
        request_follow(request, session_topic(route && route->page == page_race), request->kept.id);
    Html content = route && !failed(&request->error) ? content_of(request, route) : NO_HTML;
    if (request_is_handed_on(request))
        return;
    if (failed(&request->error))
        route_answer_with_error(request);
    else
        answer_with(request, &request->refusal, content);
    cookies_keep_fresh(request);
}

/* ---- Events ---- */

/* A visitor's stream, which follows no session, ends when sign-up is closed. */
static void shut_out_visitors(WebRequest *request, const json_t *subscriptions, json_t *pulses) {
    if (!pulses || club_admit(club_request(&request->caller)) ||
        request->error.code != ERR_LOGIN_REQUIRED)
        return;
    error_clear(&request->error);
    for (size_t i = 0; i < json_array_size(pulses); i++)
        if (!strstr(json_string_value(json_array_get(subscriptions, i)), "session:"))
            json_array_set(pulses, i, json_null());
}

/* For LANE_PULSE: the pulse of each subscription. */
static void events_answer_with_pulses(WebRequest *request) {
    static int64_t version;
    bool wants_all = *request->in[IN_METHOD];
    if (wants_all)
        version = 0;
    json_t *subscriptions = json_array();
    char *rest = arena_copy(request->in[IN_BODY]);
    for (const char *line = NULL; (line = strsep(&rest, "\n")) && *line;)
        json_array_append(subscriptions, json_text(line));
    json_t *pulses = club_pulses(club_request(&request->caller), subscriptions, &version);
    shut_out_visitors(request, subscriptions, pulses);
    if (failed(&request->error))
        version = 0;
    Capture lines;
    FILE *out = capture_begin(&lines);
    FOR_EACH_JSON (pulse, pulses)
        fprintf(out, "%s\n", json_is_string(pulse) ? json_string_value(pulse) : "");
    request->out[OUT_BODY] = capture_end(&lines);
}

/* GET /events: checks that the stream may be had, and says what it is to follow. */
static void events_answer_with_subscription(WebRequest *request) {
    cookies_begin_request(request);
    const char *asked = form_value(request->query, "topics");
    const char *own = request->kept.id
                          ? arena_printf("%s:%lld", session_topic(asked && strstr(asked, "race:")),
                                         (long long)request->kept.id)
                          : "";
    const char *subscription = asked ? text_listing(own, ",", asked) : own;
    bool in_bounds = !asked || (strlen(asked) <= NAME_SIZE && !strcasestr(asked, "session"));
    const json_t *pulses =
        club_admit(club_request(&request->caller)) && in_bounds
            ? club_pulses(club_request(&request->caller), json_pack("[s]", subscription), NULL)
            : NULL;
    if (!json_is_string(json_array_get(pulses, 0)))
        error_set(&request->error, ERR_NOT_FOUND, _("There is no such page."));
    if (failed(&request->error)) {
        route_answer_with_error(request);
        return;
    }
    request->out[OUT_SUBSCRIPTION] = subscription;
    request->out[OUT_ACCOUNT] = own;
}

/* ---- The worker ---- */

enum { SLOW_LANE_NICENESS = 15 };

/* Anyone can ask, so the cause is only logged. */
static void answer_with_health(WebRequest *request) {
    bool is_healthy = club_is_healthy(club_request(&request->caller));
    log_refusal(&request->error, NULL);
    request->out[OUT_STATUS] = is_healthy ? "200" : "503";
    request->out[OUT_TYPE] = "text/plain; charset=utf-8";
    request->out[OUT_BODY] = is_healthy ? "ok\n" : "unavailable\n";
}

static void answer_request(WebRequest *request) {
    const char *const *in = request->in;
    request_use_language(request);
    const char *query = strchr(in[IN_TARGET], '?');
    request->path = url_decode_path(in[IN_TARGET], &request->error);
    request->query = url_decode_form(query ? query + 1 : "", &request->error);
    bool posts = strcmp(in[IN_METHOD], "POST") == 0;
    if (posts && headers_are_cross_site(in[IN_FETCH_SITE], in[IN_ORIGIN], in[IN_HOST]))
        error_set(&request->error, ERR_FORBIDDEN,
                  _("That form came from another site, so nothing was done."));
    bool is_api = strcmp(request->path, "/api") == 0;
    format_boards_translated(!is_api);
    if (is_api) {
        if (!posts)
            error_set(&request->error, ERR_USAGE,
                      _("Post a JSON object with a \"command\" and, if that reads any, a list of "
                        "its \"lines\"."));
        api_answer(request);
    } else if (strcmp(request->path, "/events") == 0 && strcmp(in[IN_METHOD], "GET") == 0) {
        events_answer_with_subscription(request);
    } else if (strcmp(request->path, "/healthz") == 0 && !failed(&request->error)) {
        answer_with_health(request);
    } else {
        route_answer(request);
    }
}

const char *const *worker_answer(Club *club, Lane lane, const char *server_language,
                                 const char *const in[IN_COUNT]) {
    WebRequest *request = arena_alloc(sizeof *request);
    *request = (WebRequest){.in = in,
                            .lane = lane,
                            .server_language = server_language,
                            .subject = "",
                            .topics = "",
                            .pulses = "",
                            .caller = {.club = club,
                                       .session = &request->session,
                                       .source = in[IN_ADDRESS],
                                       .error = &request->error}};
    club_keep_reading(club, true);
    if (lane == LANE_PULSE)
        events_answer_with_pulses(request);
    else
        answer_request(request);
    club_keep_reading(club, false);
    return request->out;
}

static bool receive_whole(Message *message) {
    Transfer transfer = TRANSFER_PARTIAL;
    while (transfer == TRANSFER_PARTIAL)
        transfer = message_receive(MESSAGE_SOCKET, message);
    return transfer == TRANSFER_WHOLE;
}

static bool send_whole(const Message *message) {
    Transfer transfer = TRANSFER_PARTIAL;
    for (size_t sent = 0; transfer == TRANSFER_PARTIAL;)
        transfer = message_send(MESSAGE_SOCKET, message, &sent);
    return transfer == TRANSFER_WHOLE;
}

int worker_run(Club *club, Lane lane, const char *server_language) {
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* or a long review would outlive a server that was killed */
    prctl(PR_SET_NAME, arena_printf("mastermind-%s", LANE_NAMES[lane]));
    signal(SIGXFSZ, SIG_IGN);
    if (lane == LANE_PASSWORD || lane == LANE_SOLVER)
        setpriority(PRIO_PROCESS, 0, SLOW_LANE_NICENESS);
    for (bool connected = true; connected;) {
        ArenaMark mark = arena_mark();
        Message question = {0};
        Message answer = {0};
        connected = receive_whole(&question);
        if (connected) {
            const char *request[IN_COUNT];
            message_unpack(&question, request, IN_COUNT);
            answer = message_pack(worker_answer(club, lane, server_language, request), OUT_COUNT);
            connected = send_whole(&answer);
        }
        message_free(&question);
        message_free(&answer);
        arena_release(mark);
    }
    return EXIT_SUCCESS;
}
