/* The commands for a player's own account. */
#include "mastermind/club/accounts.h"

#include "mastermind/base/i18n.h"
#include "mastermind/club/news.h"
#include "mastermind/shell/ask.h"

static json_t *run_register(Shell *shell, const Call *call) {
    const char *name = call_arg(call, 0);
    const char *password = call->secret_lines[0] ? call->secret_lines[0] : "";
    bool wanted = shell->hosted || call->option[OPT_PASSWORD_STDIN];
    if (shell->terminal && wanted && club_may_register(shell->club, name))
        password = ask_new_password(shell);
    return password ? club_register(shell->club, name, password, call->option[OPT_BOT]) : NULL;
}

static json_t *run_login(Shell *shell, const Call *call) {
    const char *password = password_for(shell, call, call_arg(call, 0));
    return password ? club_login(shell->club, call_arg(call, 0), password) : NULL;
}

static void guide_login_news(Shell *shell, const Call *call, json_t *reply) {
    Screen screen = shell_screen(shell);
    call->command->view(&screen, reply);
    print_news(&screen, field(club_news(shell->club), "news"));
}

static json_t *run_logout(Shell *shell, const Call *call) {
    (void)call;
    return club_logout(shell->club);
}

static json_t *run_whoami(Shell *shell, const Call *call) {
    (void)call;
    return club_whoami(shell->club);
}

static json_t *run_passwd(Shell *shell, const Call *call) {
    if (!shell->terminal)
        return club_change_password(shell->club, call->secret_lines[0], call->secret_lines[1]);
    const char *name = field_text(club_whoami(shell->club), "player");
    const char *old = name ? ask_password_of(shell, name) : NULL;
    const char *new = old ? ask_new_password(shell) : NULL;
    return new ? club_change_password(shell->club, old, new) : NULL;
}

static json_t *run_config(Shell *shell, const Call *call) {
    return call_has_key_and_value(call, &shell->error)
               ? club_config(shell->club, call_arg(call, 0), call_arg(call, 1))
               : NULL;
}

const Command ACCOUNT_COMMANDS[] = {
    {.name = "register",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_NEW_NAME},
     .options = WITH(BOT) | WITH(PASSWORD_STDIN),
     .flags = JOINS_WORDS,
     .summary = N_("Make an account and log in to it"),
     .example = "register Ann",
     .handler = run_register,
     .view = view_register},
    {.name = "login",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = WITH(PASSWORD_STDIN),
     .flags = JOINS_WORDS,
     .summary = N_("Log in, or change player at this keyboard"),
     .example = "login Ann",
     .handler = run_login,
     .view = view_login,
     .guide = guide_login_news},
    {.name = "logout",
     .summary = N_("Log out. An open game waits for you"),
     .handler = run_logout,
     .view = view_logout},
    {.name = "whoami",
     .summary = N_("Show who is logged in"),
     .handler = run_whoami,
     .view = view_whoami},
    {.name = "passwd",
     .secret_lines = 2,
     .summary = N_("Set, change or remove your password"),
     .handler = run_passwd,
     .view = view_passwd},
    {.name = "config",
     .args = "[KEY VALUE]",
     .most = 2,
     .kinds = {WORD_CONFIG_KEY, WORD_KEYS_VALUE},
     .summary = N_("Show or change your saved settings"),
     .details = N_("The keys are board, digit_mode (standard, random), lang (en, es, ca, auto) and "
                   "theme (dark, light, colourblind, plain)."),
     .example = "config theme light",
     .handler = run_config,
     .view = view_config},
    {.name = NULL},
};
