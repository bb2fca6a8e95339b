/* The first minute: a welcome, a name, the menu. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/club/accounts.h"
#include "mastermind/shell/ask.h"
#include "mastermind/shell/guides.h"

static void print_banner(const Screen *screen, const char *club_title) {
    static const char NAME[] = "MASTERMIND";
    const char *banner = "";
    for (int i = 0; NAME[i]; i++)
        banner = list_with(banner, "", paint_peg(screen, i % 7 + 1, arena_printf(" %c ", NAME[i])));
    put_line(screen, "");
    say_labelled(screen, "  ", screen->plain ? "Mastermind" : banner);
    put_line(screen, "");
    if (club_title)
        say_labelled(screen, "  ", paint(screen, STYLE_STRONG, club_title));
    say_labelled(screen, "  ", _("Welcome! Break the secret code in as few guesses as you can."));
    put_line(screen, "");
}

static json_t *register_after_asking(Shell *shell, const char *name) {
    if (!club_may_register(shell->club, name))
        return NULL;
    if (ask_yes_no(shell, arena_printf(_("%s is new here. Register?"), name), ANSWER_YES) !=
        ANSWER_YES)
        return NULL;
    for (;;) {
        const char *password = shell->hosted ? ask_new_password(shell) : "";
        json_t *reply = password ? club_register(shell->club, name, password, false) : NULL;
        if (shell->error.code != ERR_BAD_PASSWORD)
            return reply;
        shell_correct(shell);
    }
}

static json_t *log_in_after_asking(Shell *shell, const char *name) {
    const char *password = ask_password_of(shell, name);
    return password ? club_login(shell->club, name, password) : NULL;
}

/* A pupil who leaves out an accent should not end up with a second account. */
static const char *name_meant(Shell *shell, const char *typed) {
    const json_t *names = club_player_names(shell->club, typed);
    FOR_EACH_JSON (item, names) {
        const char *name = json_string_value(item);
        if (strcmp(name_order_key(name), name_order_key(typed)) == 0 &&
            ask_yes_no(shell, arena_printf(_("Are you %s?"), name), ANSWER_YES) == ANSWER_YES)
            return name;
    }
    return typed;
}

bool guide_login(Shell *shell) {
    for (;;) {
        const char *name =
            ask(shell, _("What is your name?"), club_front_door(shell->club).last_name);
        if (!name && shell->quitting)
            return false;
        if (!name || !*name)
            continue;
        if (club_account_kind(shell->club, name) == ACCOUNT_NONE)
            name = name_meant(shell, name);
        bool is_new = club_account_kind(shell->club, name) == ACCOUNT_NONE;
        json_t *reply =
            is_new ? register_after_asking(shell, name) : log_in_after_asking(shell, name);
        if (reply) {
            Screen screen = shell_screen(shell);
            (is_new ? view_register : view_login)(&screen, reply);
            return true;
        }
        shell_correct(shell);
    }
}

void guide_welcome(Shell *shell) {
    if (!club_session(shell->club)->player) {
        Screen screen = shell_screen(shell);
        print_banner(&screen, club_front_door(shell->club).title);
        if (!ask(shell, _("Press Enter to start."), NULL) || !guide_login(shell)) {
            shell->quitting = true;
            return;
        }
        put_line(&screen, "");
    }
    shell_run_line(shell, "menu");
}
