/* What is posted, by a form or to /api. Both become one call of a command, which counts once
 * however often it comes. */
#include <string.h>

#include "web/widgets.h"

/* ---- Counting once ---- */

typedef enum { LOGIN_OF_PROGRAM, LOGIN_OF_BROWSER, LOGIN_REMEMBERED } LoginKind;

typedef struct {
    const char *key;     /* or NULL */
    const char *content; /* all that it asks */
    int64_t turn;        /* or 0 */
    bool only_redirects;
    LoginKind login;
} Post;

/* A token stands for its sender even once it has ended, so that a logout can come twice. Whoever is
 * logging in has none yet, and is known by their address and a secret that only the server has. */
static const char *sender_of(const WebRequest *request, const Call *call) {
    const char *cookie = strrchr(request->in[IN_COOKIE], '=');
    const char *token = request->kept.token;
    if (!token)
        token = cookie && !*request->in[IN_BEARER] ? cookie + 1 : request->in[IN_BEARER];
    if (*token && !(call->command && call->command->flags & LOGS_IN))
        return token;
    return arena_printf("%s %s", request->in[IN_SERVER_SECRET], request->in[IN_ADDRESS]);
}

/* After a call: issues a token if it logged someone in, and returns that session; ends the old one
 * if it logged them out, or in at a browser; and otherwise keeps the session. */
static KeptSession settle_session(WebRequest *request, const Call *call, LoginKind kind) {
    bool done = !failed(&request->error);
    bool logged_in = done && call->command->flags & LOGS_IN;
    bool logged_out = done && request->kept.id && !request->session.player;
    if (logged_out || (logged_in && kind != LOGIN_OF_PROGRAM))
        club_token_end(club_request(&request->caller), &request->kept);
    if (logged_in)
        return club_token_issue(club_request(&request->caller),
                                kind == LOGIN_REMEMBERED || request->session.is_guest);
    club_token_keep(club_quiet_request(&request->caller), &request->kept);
    return (KeptSession){0};
}

/* What is typed for a name may be a password, so it is logged only if an account has it. */
static void log_failed_login(const WebRequest *request, const Call *call) {
    const char *name = call->command->kinds[0] == WORD_PLAYER ? call_arg(call, 0) : NULL;
    if (call->command->lines) /* It has asked for the player's own password. */
        name = request->session.name;
    Caller owner = request->caller;
    owner.session = &(Session){.role = ROLE_OWNER};
    bool is_account = club_account_kind(club_quiet_request(&owner), name) != ACCOUNT_NONE;
    log_event("failed login",
              json_pack("{s:s, s:s?, s:s}", "address", request->in[IN_ADDRESS], "name",
                        is_account ? name : NULL, "command", call->command->name));
}

static json_t *run_for_first_time(WebRequest *request, Call *call, LoginKind kind) {
    bool token_has_ended = *request->in[IN_BEARER] && !request->kept.id;
    if (token_has_ended && call->command && !(call->command->flags & LOGS_IN))
        error_set(&request->error, ERR_LOGIN_REQUIRED, _("That token has ended. Log in again."));
    json_t *reply = request_run(request, call);
    if (request_is_handed_on(request))
        return NULL;
    if (request->error.code == ERR_BAD_LOGIN)
        log_failed_login(request, call);
    KeptSession login = settle_session(request, call, kind);
    if (failed(&request->error))
        return NULL;
    if (login.id)
        field_set(reply, "token", json_string(login.token));
    club_record_answer(club_quiet_request(&request->caller), reply);
    return reply;
}

/* The refusal may only mean that the same request has just been done by another process. */
static json_t *recall_after_refusal(WebRequest *request) {
    Error refusal = request->error;
    error_clear(&request->error);
    club_keep_reading(request->caller.club, false); /* What was read before is too old to tell. */
    club_keep_reading(request->caller.club, true);
    json_t *reply = club_recall_answer(club_request(&request->caller));
    if (!reply)
        request->error = refusal;
    return reply;
}

/* The reply, which has a `token` if the call has logged someone in. NULL after a refusal, or if the
 * request has been handed on. */
static json_t *submit_call(WebRequest *request, Call *call, Post post) {
    if (failed(&request->error))
        return NULL;
    Submission submission = {.key = post.key,
                             .sender = sender_of(request, call),
                             .content = post.content,
                             .turn = post.turn,
                             .only_redirects = post.only_redirects};
    request->caller.submission = &submission;
    json_t *reply = club_recall_answer(club_request(&request->caller));
    if (!reply && !failed(&request->error)) {
        reply = run_for_first_time(request, call, post.login);
        if (!reply && post.key && !request_is_handed_on(request) && !submission.recorded_answer)
            reply = recall_after_refusal(request);
    }
    request->caller.submission = NULL;
    return reply;
}

/* ---- Forms ---- */

/* What follows a form. */
typedef enum {
    NO_FORM,
    THEN_STAY,
    THEN_SHOW_RESULT,
    THEN_HOME,
    THEN_FAREWELL,
    THEN_GAME,
    THEN_CHALLENGE,
    THEN_LINK,
    THEN_RACE,
    THEN_RACES,
    THEN_DUEL,
    THEN_CODEBREAKER,
    THEN_PUZZLE,
    THEN_DRILL,
    THEN_LESSON,
    THEN_CLASS,
    THEN_PUPIL,
} Then;

/* NOLINTNEXTLINE(readability-function-size): it is a table, with a line for each command. */
static Then what_follows(CommandId id) {
    switch (id) {
    case COMMAND_LOGIN:
    case COMMAND_REGISTER:
    case COMMAND_GUEST:
    case COMMAND_NOTE:
    case COMMAND_RACE_START:
    case COMMAND_RACE_PAUSE:
    case COMMAND_RACE_END:
    case COMMAND_RACE_LOCK:
    case COMMAND_RACE_RIVAL:
    case COMMAND_RACE_REMOVE:
    case COMMAND_CONFIG:
    case COMMAND_NEWS:
    case COMMAND_CHALLENGE_CLOSE:
    case COMMAND_ADMIN_CHALLENGE_EXTEND:
    case COMMAND_ADMIN_CHALLENGE_EDIT:
    case COMMAND_ADMIN_CHALLENGE_UNTITLE:
    case COMMAND_ADMIN_MODERATOR:
    case COMMAND_BLOCK:
    case COMMAND_UNBLOCK:
    case COMMAND_ADMIN_INVITE:
    case COMMAND_ADMIN_INVITE_WITHDRAW:
    case COMMAND_ADMIN_BAN:
    case COMMAND_ADMIN_UNBAN:
    case COMMAND_ADMIN_SET: return THEN_STAY;
    case COMMAND_ACCOUNT_DELETE: return THEN_FAREWELL;
    case COMMAND_LOGOUT:
    case COMMAND_DRILL_STOP:
    case COMMAND_TUTORIAL_STOP: return THEN_HOME;
    case COMMAND_DRILL: return THEN_DRILL;
    case COMMAND_DRILL_ANSWER:
    case COMMAND_PASSWD:
    case COMMAND_HINT:
    case COMMAND_LEFT:
    case COMMAND_SUGGEST:
    case COMMAND_CLUE:
    case COMMAND_EXPLAIN:
    case COMMAND_TUTORIAL:
    case COMMAND_ADMIN_ROSTER:
    case COMMAND_ADMIN_RESET: return THEN_SHOW_RESULT;
    case COMMAND_PLAY:
    case COMMAND_GUESS:
    case COMMAND_RESIGN:
    case COMMAND_RESUME:
    case COMMAND_RETRY:
    case COMMAND_DAILY:
    case COMMAND_CHALLENGE_PLAY:
    case COMMAND_DUEL_PLAY: return THEN_GAME;
    case COMMAND_REVERSE:
    case COMMAND_ANSWER:
    case COMMAND_UNDO: return THEN_CODEBREAKER;
    case COMMAND_PUZZLE:
    case COMMAND_PUZZLE_ANSWER:
    case COMMAND_PUZZLE_HINT: return THEN_PUZZLE;
    case COMMAND_RACE_NEW:
    case COMMAND_RACE_JOIN:
    case COMMAND_RACE_AGAIN: return THEN_RACE;
    case COMMAND_RACE_LEAVE: return THEN_RACES;
    case COMMAND_CHALLENGE_NEW: return THEN_CHALLENGE;
    case COMMAND_CHALLENGE_CODE:
    case COMMAND_CHALLENGE_AGAIN: return THEN_LINK;
    case COMMAND_DUEL_NEW:
    case COMMAND_DUEL_COMPUTER:
    case COMMAND_DUEL_REMATCH:
    case COMMAND_DUEL_CODE:
    case COMMAND_DUEL_HERE:
    case COMMAND_DUEL_DECLINE: return THEN_DUEL;
    case COMMAND_ADMIN_RENAME:
    case COMMAND_ADMIN_LOGIN:
    case COMMAND_ADMIN_GROUP: return THEN_PUPIL;
    case COMMAND_ADMIN_DELETE: return THEN_CLASS;
    case COMMAND_ADMIN_CHALLENGE_DELETE: return THEN_LESSON;
    /* Pages run these to draw themselves, or they are for a shell alone. */
    case COMMAND_WHOAMI:
    case COMMAND_SERVE:
    case COMMAND_ADMIN_TEACHER:
    case COMMAND_ADMIN_EXPORT:
    case COMMAND_ADMIN_IMPORT:
    case COMMAND_ADMIN_BACKUP:
    case COMMAND_ADMIN_RESTORE:
    case COMMAND_ADMIN_CHECK:
    case COMMAND_ADMIN_SSHD_CONFIG:
    case COMMAND_REVIEW:
    case COMMAND_REVERSE_STOP:
    case COMMAND_STRATEGY:
    case COMMAND_RULES:
    case COMMAND_HELP:
    case COMMAND_MENU:
    case COMMAND_QUIT:
    case COMMAND_PUZZLE_SHOW:
    case COMMAND_PUZZLE_RATINGS:
    case COMMAND_PUZZLE_SHEET:
    case COMMAND_SETUP:
    case COMMAND_BOARD:
    case COMMAND_REPLAY:
    case COMMAND_SCORES:
    case COMMAND_RANKING:
    case COMMAND_STATS:
    case COMMAND_HISTORY:
    case COMMAND_BOARDS:
    case COMMAND_PLAYERS:
    case COMMAND_ACCOUNT_EXPORT:
    case COMMAND_ADMIN_LOG:
    case COMMAND_ADMIN_INVITE_LIST:
    case COMMAND_ADMIN_HABITS:
    case COMMAND_ADMIN_LIVE:
    case COMMAND_ADMIN_GRADEBOOK:
    case COMMAND_ADMIN_REPORT:
    case COMMAND_ADMIN_BOT:
    case COMMAND_DAILY_RESULTS:
    case COMMAND_CHALLENGE_LIST:
    case COMMAND_CHALLENGE_RESULTS:
    case COMMAND_DUEL_SHOW:
    case COMMAND_DUEL_LIST:
    case COMMAND_DUEL_RATINGS:
    case COMMAND_WATCH:
    case COMMAND_RACE_SHOW:
    case COMMAND_RACE_PLAY:
    case COMMAND_SHARE: break;
    }
    return NO_FORM;
}

/* NULL unless some form is for it. */
static const Command *command_in(Form form) {
    const char *name = form_value(form, "command");
    const Command *command = name ? command_find(name) : NULL;
    return command && what_follows(command->id) != NO_FORM ? command : NULL;
}

static void append_to_option(Call *call, const char *assignment) {
    size_t length = strcspn(assignment, "=");
    OptionId option = 0;
    if (assignment[length] && option_find(arena_copy_bytes(assignment, length), &option))
        call_append_option(call, option, assignment + length + 1);
}

static void add_field(Call *call, Form form, const char *name, const char *value) {
    OptionId option = 0;
    if (strcmp(name, "arg") == 0) {
        call_add_arg(call, text_squeeze(value));
    } else if (strcmp(name, "choice") == 0) {
        call_add_arg(call, form_choice(form));
    } else if (strcmp(name, "words") == 0) {
        Words words = words_split(value, call->error);
        for (size_t i = 0; i < words.count; i++)
            call_add_arg(call, words.items[i]);
    } else if (strncmp(name, "append", strlen("append")) == 0) {
        append_to_option(call, value);
    } else if (strcmp(name, "line") == 0) {
        call_add_line(call, value);
    } else if (strcmp(name, "upload") == 0 && *value && !call->upload.bytes) {
        call->upload = url_decode_upload(value, call->error);
    } else if (strcmp(name, OPTIONS[OPT_SEED].name) == 0) {
        /* A phone adds a space after a word, which would make it another. */
        call->option[OPT_SEED] = text_is_blank(value) ? NULL : text_squeeze(value);
    } else if (option_find(name, &option) && *value) {
        call->option[option] = OPTIONS[option].value ? value : "";
    }
}

Call action_read_call(const Caller *caller, Form form) {
    Call call = call_begin(caller);
    call.command = command_in(form);
    if (!call.command) {
        error_set(caller->error, ERR_USAGE,
                  _("The address or the form is not written as a browser would write it."));
        return call;
    }
    for (size_t i = 0; i < form.names.count; i++)
        add_field(&call, form, form.names.items[i], form.values.items[i]);
    call.confirmed = form_value(form, "confirmed");
    parse_check(&call, NO_OTHER_OPTIONS);
    return call;
}

static const char *url_after(const WebRequest *request, Then then, const json_t *reply) {
    switch (then) {
    case THEN_STAY:
        if (strncmp(request->path, "/join/", strlen("/join/")) == 0 && request->session.player)
            return "/";
        return request_url_with(request, "login", NULL);
    case THEN_RACE:
        return url_with(place_of("race", field_int(field(reply, "race"), "id")), "wall",
                        form_value(request->query, "wall"));
    case THEN_RACES: return "/race";
    case THEN_LINK: return place_of_link(field(reply, "challenge"));
    case THEN_HOME: return "/";
    case THEN_FAREWELL: return "/?deleted=1";
    case THEN_GAME: return place_of_play(reply);
    case THEN_LESSON: return "/teacher";
    case THEN_CLASS: return "/teacher/class";
    case THEN_PUPIL:
        return (request->session.role == ROLE_TEACHER ? place_of_pupil : place_of_player)(
            field_text(reply, "player"));
    case THEN_CHALLENGE:
        if (strcmp(request->path, "/teacher") == 0)
            return url_with("/teacher", "challenge",
                            json_line(field(field(reply, "challenge"), "id")));
        return place_of("challenge", field_int(field(reply, "challenge"), "id"));
    case THEN_DUEL: return place_of("duel", field_int(field(reply, "duel"), "id"));
    case THEN_CODEBREAKER: return "/coach";
    case THEN_DRILL: return "/drill";
    case THEN_PUZZLE: return "/puzzles";
    default: return NULL;
    }
}

/* All the forms of a page have one key, so it is the key with the fields that makes a request. */
static Post post_of(const WebRequest *request, Then then) {
    Post post = {.only_redirects = then != THEN_SHOW_RESULT,
                 .content = request->in[IN_BODY],
                 .key = form_value(request->form, "request") ? request->in[IN_BODY] : NULL,
                 .login =
                     form_value(request->form, "remember") ? LOGIN_REMEMBERED : LOGIN_OF_BROWSER};
    if (form_value(request->form, "turn"))
        text_to_number(form_value(request->form, "turn"), 0, INT64_MAX, &post.turn);
    return post;
}

/* The same as submit_call, and the browser's cookie follows a login or a logout. */
static json_t *submit_for_browser(WebRequest *request, Call *call, Post post) {
    json_t *reply = submit_call(request, call, post);
    const char *token = json_string_value(field_if_any(reply, "token"));
    bool has_left =
        reply && call->command &&
        (call->command->id == COMMAND_LOGOUT || call->command->id == COMMAND_ACCOUNT_DELETE);
    if (token || has_left) {
        request->kept = club_token_resume(club_request(&request->caller), token);
        cookies_set(request, &request->kept);
    }
    return reply;
}

/* A step that comes before a form's own command. It is done once for a page, whatever else the form
 * has, so a first guess that was refused can be mended and sent again. */
static json_t *submit_step(WebRequest *request, const char *line) {
    Call call = call_begin(&request->caller);
    parse_line(&call, line);
    parse_command(&call, NO_OTHER_OPTIONS);
    if (failed(&request->error))
        return NULL;
    bool starts_game =
        call.command->flags & MAKES_GUEST && what_follows(call.command->id) == THEN_GAME;
    if (!starts_game && call.command->id != COMMAND_GUEST)
        return REFUSE_NULL(
            &request->error, ERR_USAGE,
            _("The address or the form is not written as a browser would write it."));
    const char *page = form_value(request->form, "request");
    return submit_for_browser(request, &call,
                              (Post){.key = page ? text_listing(page, " ", line) : NULL,
                                     .content = line,
                                     .only_redirects = true,
                                     .login = LOGIN_OF_BROWSER});
}

/* A visitor's first move makes them a guest, and a first guess may start its game. A call that is
 * for another lane takes these steps there. */
static void prepare(WebRequest *request, Call *call) {
    if (!call->command || failed(&request->error) ||
        (request->lane == LANE_QUICK && run_work_of(call).kind != WORK_LIGHT))
        return;
    const char *start =
        call->command->id == COMMAND_GUESS ? form_value(request->form, "start") : NULL;
    if (!request->session.player && field_bool(request->club, "can_play") &&
        (start || call->command->flags & MAKES_GUEST))
        submit_step(request, command_of(COMMAND_GUEST)->name);
    const json_t *game = start ? field_if_any(submit_step(request, start), "game") : NULL;
    if (game)
        call->option[OPT_GAME] = json_line(field(game, "id"));
}

const char *action_perform(WebRequest *request) {
    request->form = url_decode_form(request->in[IN_BODY], &request->error);
    Call call = action_read_call(&request->caller, request->form);
    if (form_value(request->form, "game"))
        request_ask(request, COMMAND_RESUME, form_value(request->form, "game"));
    prepare(request, &call);
    Then then = call.command ? what_follows(call.command->id) : NO_FORM;
    json_t *reply = submit_for_browser(request, &call, post_of(request, then));
    if (request_is_handed_on(request))
        return NULL;
    if (!reply) {
        request->refusal = request->error;
        error_clear(&request->error);
        return NULL;
    }
    request->result = reply;
    return url_after(request, then, reply);
}

/* ---- The API ---- */

enum { ROWS_MAX = 1000, KEY_SIZE_MAX = 255 };

static bool is_list_of_lines(const json_t *lines) {
    bool fits = json_is_array(lines) && json_array_size(lines) <= CALL_LINES_MAX;
    FOR_EACH_JSON (line, lines)
        fits = fits && json_is_string(line);
    return fits;
}

static void read_output_options(const Call *call) {
    parse_language(call);
    if (call->option[OPT_CSV] || call->option[OPT_XLSX])
        error_set(call->error, ERR_USAGE, _("The API replies in JSON only."));
}

void api_read_call(const char *body, Call *call) {
    const char *cause = NULL;
    bool is_marked = strncmp(body, UTF8_BYTE_ORDER_MARK, strlen(UTF8_BYTE_ORDER_MARK)) == 0;
    const json_t *json =
        json_read_object(is_marked ? body + strlen(UTF8_BYTE_ORDER_MARK) : body, &cause);
    const char *line = json_string_value(field_if_any(json, "command"));
    const json_t *lines = field_if_any(json, "lines");
    if (!line || (lines && !is_list_of_lines(lines))) {
        error_set(call->error, ERR_USAGE,
                  _("Post a JSON object with a \"command\" and, if that reads any, a list of its "
                    "\"lines\"."));
        if (cause && *body)
            error_append(call->error, cause);
        return;
    }
    parse_line(call, line);
    read_output_options(call);
    parse_refuse_file(call);
    parse_command(call, ANYWHERE_OPTIONS);
    call_number(call, OPT_LIMIT, 1, ROWS_MAX);
    FOR_EACH_JSON (each, lines)
        call_add_line(call, json_string_value(each));
    if (call_wants_upload(call) &&
        call->line_count) { /* A JSON string is UTF-8, whatever --encoding says. */
        const char *list = arena_printf(UTF8_BYTE_ORDER_MARK "%s", call->lines[0]);
        call->upload = (Bytes){list, strlen(list)};
    }
    call->confirmed = true;
}

/* A cookie counts for nothing here, so no other site's page can borrow a browser's session. */
void api_answer(WebRequest *request) {
    Error *error = &request->error;
    request_begin(request, request->in[IN_BEARER]);
    Call call = call_begin(&request->caller);
    bool is_long = strlen(request->in[IN_BODY]) > MESSAGE_BODY_MAX;
    if (!is_long || request->session.role == ROLE_TEACHER)
        api_read_call(request->in[IN_BODY], &call);
    if (is_long && !call.upload.bytes)
        error_set(error, ERR_TOO_LONG, _("A request has at most %d bytes."), MESSAGE_BODY_MAX);
    const char *key = request->in[IN_REQUEST_KEY];
    if (strlen(key) > KEY_SIZE_MAX)
        error_set(error, ERR_TOO_LONG, _("A key has at most %d bytes."), KEY_SIZE_MAX);
    json_t *reply = submit_call(request, &call,
                                (Post){.key = *key ? key : NULL,
                                       .content = request->in[IN_BODY],
                                       .login = LOGIN_OF_PROGRAM});
    if (request_is_handed_on(request))
        return;
    club_token_renew(club_quiet_request(&request->caller), &request->kept);
    request_set_status(request, error);
    request->out[OUT_TYPE] = "application/json";
    request->out[OUT_BODY] = arena_printf(
        "%s\n", json_line(failed(error) ? envelope_of_refusal(error) : envelope_of_reply(reply)));
}
