#include "web/worker/posts/actions.h"

#include <string.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/remote.h"
#include "mastermind/commands/words/parse.h"
#include "web/exchange/places.h"
#include "web/worker/cookies.h"
#include "web/worker/posts/submit.h"

typedef enum {
    THEN_STAY,
    THEN_SHOW_RESULT,
    THEN_HOME,
    THEN_GAME,
    THEN_CHALLENGE,
    THEN_DUEL,
    THEN_CODEBREAKER,
    THEN_PUZZLE,
    THEN_LESSON,
    THEN_CLASS,
    THEN_PUPIL,
} Then;

static const struct {
    const char *command;
    Then then;
} ACTIONS[] = {
    {"login", THEN_STAY},
    {"register", THEN_STAY},
    {"logout", THEN_HOME},
    {"passwd", THEN_SHOW_RESULT},
    {"config", THEN_STAY},
    {"news", THEN_STAY},
    {"play", THEN_GAME},
    {"guess", THEN_GAME},
    {"resign", THEN_GAME},
    {"resume", THEN_GAME},
    {"retry", THEN_GAME},
    {"daily", THEN_GAME},
    {"hint", THEN_SHOW_RESULT},
    {"left", THEN_SHOW_RESULT},
    {"suggest", THEN_SHOW_RESULT},
    {"clue", THEN_SHOW_RESULT},
    {"explain", THEN_SHOW_RESULT},
    {"reverse", THEN_CODEBREAKER},
    {"answer", THEN_CODEBREAKER},
    {"undo", THEN_CODEBREAKER},
    {"tutorial", THEN_SHOW_RESULT},
    {"tutorial stop", THEN_HOME},
    {"puzzle", THEN_PUZZLE},
    {"puzzle answer", THEN_PUZZLE},
    {"puzzle hint", THEN_PUZZLE},
    {"challenge new", THEN_CHALLENGE},
    {"challenge play", THEN_GAME},
    {"challenge close", THEN_CHALLENGE},
    {"duel new", THEN_DUEL},
    {"duel computer", THEN_DUEL},
    {"duel rematch", THEN_DUEL},
    {"duel code", THEN_DUEL},
    {"duel here", THEN_DUEL},
    {"duel decline", THEN_DUEL},
    {"duel play", THEN_GAME},
    {"admin roster", THEN_SHOW_RESULT},
    {"admin reset", THEN_SHOW_RESULT},
    {"admin rename", THEN_PUPIL},
    {"admin login", THEN_PUPIL},
    {"admin group", THEN_PUPIL},
    {"admin ban", THEN_STAY},
    {"admin unban", THEN_STAY},
    {"admin delete", THEN_CLASS},
    {"admin set", THEN_STAY},
    {"admin challenge close", THEN_STAY},
    {"admin challenge delete", THEN_LESSON},
};

static bool find_action(const char *command, Then *then) {
    for (size_t i = 0; command && i < COUNT(ACTIONS); i++) {
        *then = ACTIONS[i].then;
        if (strcmp(command, ACTIONS[i].command) == 0)
            return true;
    }
    return false;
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
    Then then = THEN_STAY;
    if (!find_action(form_value(form, "command"), &then)) {
        error_set(caller->error, ERR_USAGE,
                  _("The address or the form is not written as a browser would write it."));
        return call_begin(caller);
    }
    Call call = command_call(caller, form_value(form, "command"));
    for (size_t i = 0; i < form.names.count; i++)
        add_field(&call, form, form.names.items[i], form.values.items[i]);
    call.confirmed = form_value(form, "confirmed");
    parse_check(&call, 0);
    return call;
}

static const char *url_after(const Visit *visit, Then then, const json_t *reply) {
    switch (then) {
    case THEN_STAY: return visit_own_url(visit);
    case THEN_HOME: return "/";
    case THEN_GAME: return place_of_play(reply);
    case THEN_LESSON: return "/teacher";
    case THEN_CLASS: return "/teacher/class";
    case THEN_PUPIL: return place_of_pupil(field_text(reply, "player"));
    case THEN_CHALLENGE:
        if (strcmp(visit->path, "/teacher") == 0)
            return url_with("/teacher", "challenge",
                            json_line(field(field(reply, "challenge"), "id")));
        return place_of("challenge", field_int(field(reply, "challenge"), "id"));
    case THEN_DUEL: return place_of("duel", field_int(field(reply, "duel"), "id"));
    case THEN_CODEBREAKER: return "/coach";
    case THEN_PUZZLE: return "/puzzles";
    default: return NULL;
    }
}

/* All the forms of a page have one key, so it is the key with the fields that makes a request. */
static Post post_of(const Visit *visit) {
    Post post = {.key = form_value(visit->form, "request") ? visit->in[IN_BODY] : NULL,
                 .login =
                     form_value(visit->form, "remember") ? LOGIN_REMEMBERED : LOGIN_OF_BROWSER};
    if (form_value(visit->form, "turn"))
        text_to_number(form_value(visit->form, "turn"), 0, INT64_MAX, &post.turn);
    return post;
}

const char *action_perform(Visit *visit) {
    visit->form = url_decode_form(visit->in[IN_BODY], &visit->error);
    Call call = action_read_call(&visit->caller, visit->form);
    if (form_value(visit->form, "game"))
        visit_ask(visit, "resume", form_value(visit->form, "game"));
    json_t *reply = submit_call(visit, &call, post_of(visit));
    if (visit_is_handed_on(visit))
        return NULL;
    if (!reply) {
        visit->refusal = visit->error;
        error_clear(&visit->error);
        return NULL;
    }
    const char *token = json_string_value(field_if_any(reply, "token"));
    if (token || strcmp(call.command->name, "logout") == 0) {
        KeptSession login = remote_resume(&visit->caller, token);
        cookies_set(visit, &login);
    }
    Then then = THEN_STAY;
    find_action(call.command->name, &then);
    visit->result = reply;
    return url_after(visit, then, reply);
}
