/* The commands for a player's own account. */
#include <string.h>

#include "commands/topics/topics.h"

static bool needs_passwords(const Call *call) {
    return !club_rules(call->caller->club).passwords_optional;
}

static Question new_password_question(const Call *call) {
    json_t *least = json_integer(needs_passwords(call) ? PASSWORD_LENGTH_MIN : 0);
    return (Question){QUESTION_NEW_PASSWORD, field_wrap("length_min", least)};
}

static Question ask_register(Call *call) {
    bool wanted = needs_passwords(call) || call->option[OPT_PASSWORD_STDIN];
    if (call->line_count || !wanted ||
        (!call->option[OPT_INVITE] && !club_may_register(call->request, call_arg(call, 0))))
        return (Question){0};
    return new_password_question(call);
}

static json_t *run_register(const Call *call) {
    return club_register(call->request, (NewAccount){.name = call_arg(call, 0),
                                                     .password = call_line(call, 0),
                                                     .bot = call->option[OPT_BOT],
                                                     .invitation = call->option[OPT_INVITE]});
}

/* A name of several words may end in the password itself, so the question does not repeat it. */
static Question ask_login(Call *call) {
    Question question = shared_password_question(call, call_arg(call, 0));
    if (strchr(call_arg(call, 0), ' '))
        question.about = field_set(json_object(), "player", NULL);
    return question;
}

static json_t *run_login(const Call *call) {
    if (call->option[OPT_INVITE])
        return club_login_by_invitation(call->request, call_arg(call, 0), call_line(call, 0),
                                        call->option[OPT_INVITE]);
    json_t *reply = club_login(call->request, call_arg(call, 0), call_line(call, 0));
    if (!call->line_count && !call->error->way_out.way)
        advice_append(call->error, ERR_BAD_LOGIN,
                      _("A script gives the password with --password-stdin."));
    if (!call->line_count && strchr(call_arg(call, 0), ' '))
        advice_append(call->error, ERR_BAD_LOGIN, _("Give only the name here, never a password."));
    return reply;
}

/* The old password, then the new. */
static Question ask_passwd(Call *call) {
    if (!call->line_count) {
        Question old =
            shared_password_question(call, field_text(club_whoami(call->request), "player"));
        if (old.kind)
            return old;
        call_add_line(call, "");
    }
    return call->line_count == 1 ? new_password_question(call) : (Question){0};
}

static json_t *run_passwd(const Call *call) {
    return club_change_password(call->request, call_line(call, 0), call_line(call, 1));
}

static json_t *run_guest(const Call *call) {
    return club_guest(call->request, call_arg(call, 0));
}

static json_t *run_logout(const Call *call) {
    return club_logout(call->request);
}

static json_t *run_whoami(const Call *call) {
    return club_whoami(call->request);
}

static json_t *run_config(const Call *call) {
    return call_has_key_and_value(call)
               ? club_config(call->request, call_arg(call, 0), call_arg(call, 1))
               : NULL;
}

static json_t *run_export_account(const Call *call) {
    return club_export_account(call->request);
}

/* The password, and then whether it is meant. */
static Question ask_delete_account(Call *call) {
    if (!call->line_count && club_may_delete_account(call->request)) {
        const Session *session = call->caller->session;
        Question password =
            shared_password_question(call, session->is_guest ? NULL : session->name);
        if (password.kind)
            return password;
        call_add_line(call, "");
    }
    return (Question){QUESTION_DELETE_ACCOUNT, NULL};
}

static json_t *run_delete_account(const Call *call) {
    return club_delete_account(call->request, call_line(call, 0));
}

const Command ACCOUNTS_COMMANDS[] = {
    {.id = COMMAND_REGISTER,
     .name = "register",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_NEW_NAME},
     .options = {WITH(BOT), WITH(PASSWORD_STDIN), WITH(INVITE)},
     .flags = LOGS_IN | NAMES_NOBODY | HASHES | JOINS_WORDS,
     .summary = N_("Make an account and log in to it"),
     .example = "register Ann",
     .asker = ask_register,
     .handler = run_register},
    {.id = COMMAND_LOGIN,
     .name = "login",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = {WITH(PASSWORD_STDIN), WITH(INVITE)},
     .flags = LOGS_IN | NAMES_NOBODY | HASHES | JOINS_WORDS,
     .summary = N_("Log in, or change player at this keyboard"),
     .example = "login Ann",
     .asker = ask_login,
     .handler = run_login},
    {.id = COMMAND_GUEST,
     .name = "guest",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_NEW_NAME},
     .flags = LOGS_IN | NAMES_NOBODY | JOINS_WORDS | STARTS_GAME,
     .summary = N_("Play without an account"),
     .details =
         N_("The name is a nickname, for challenges and races. To keep your games, register."),
     .example = "guest Ann",
     .handler = run_guest},
    {.id = COMMAND_LOGOUT,
     .name = "logout",
     .role = ROLE_PLAYER,
     .summary = N_("Log out. An open game waits for you"),
     .handler = run_logout},
    {.id = COMMAND_WHOAMI,
     .name = "whoami",
     .role = ROLE_PLAYER,
     .summary = N_("Show who is logged in"),
     .handler = run_whoami},
    {.id = COMMAND_PASSWD,
     .name = "passwd",
     .lines = 2,
     .role = ROLE_PLAYER,
     .flags = HASHES,
     .summary = N_("Set, change or remove your password"),
     .asker = ask_passwd,
     .handler = run_passwd},
    {.id = COMMAND_CONFIG,
     .name = "config",
     .args = "[KEY VALUE]",
     .most = 2,
     .kinds = {WORD_CONFIG_KEY, WORD_KEYS_VALUE},
     .role = ROLE_PLAYER,
     .summary = N_("Show or change your saved settings"),
     .details = N_("The keys are board, digit_mode (standard, random), lang (en, es, ca, auto) and "
                   "theme (dark, light, colourblind, plain, auto)."),
     .example = "config theme light",
     .handler = run_config},
    {.id = COMMAND_ACCOUNT_EXPORT,
     .name = "account export",
     .flags = SOLVES, /* A long history is as slow as the solver, so it waits in the same queue. */
     .role = ROLE_PLAYER,
     .summary = N_("Print all that the club holds about you, as JSON"),
     .handler = run_export_account},
    {.id = COMMAND_ACCOUNT_DELETE,
     .name = "account delete",
     .lines = 1,
     .flags = HASHES | CONFIRMS,
     .role = ROLE_PLAYER,
     .summary = N_("Leave the club, and remove all your games"),
     .details = N_("It asks for your password. A pupil's account is deleted by their teacher."),
     .asker = ask_delete_account,
     .handler = run_delete_account},
    {.name = NULL},
};
