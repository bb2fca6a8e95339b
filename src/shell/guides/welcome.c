#include "shell/guides/welcome.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "shell/dialogue/ask.h"
#include "shell/dialogue/perform.h"
#include "shell/dispatch.h"
#include "shell/output.h"
#include "shell/views/club/accounts.h"
#include "shell/views/club/news.h"

static void print_banner(const Screen *screen, const char *club_title) {
    static const char NAME[] = "MASTERMIND";
    const char *banner = "";
    for (int i = 0; NAME[i]; i++)
        banner = text_listing(banner, "",
                              screen_paint_peg(screen, i % 7 + 1, arena_printf(" %c ", NAME[i])));
    screen_put_line(screen, "");
    screen_say_labelled(screen, "  ", screen->plain ? "Mastermind" : banner);
    screen_put_line(screen, "");
    if (club_title)
        screen_say_labelled(screen, "  ", screen_paint(screen, STYLE_STRONG, club_title));
    screen_say_labelled(screen, "  ",
                        _("Welcome! Break the secret code in as few guesses as you can."));
    screen_put_line(screen, "");
}

static json_t *register_after_asking(Shell *shell, const char *name) {
    if (!club_may_register(club_request(&shell->caller), name))
        return NULL;
    if (ask_yes_no(shell, arena_printf(_("%s is new here. Register?"), name), ANSWER_YES) !=
        ANSWER_YES)
        return NULL;
    for (;;) {
        json_t *reply = perform_command(shell, COMMAND_REGISTER, name, NULL);
        if (shell->error.code != ERR_BAD_PASSWORD)
            return reply;
        shell_correct(shell);
    }
}

/* A pupil who leaves out an accent should not end up with a second account. */
static const char *name_meant(Shell *shell, const char *typed) {
    const json_t *names = club_player_names(club_request(&shell->caller), typed);
    FOR_EACH_JSON (item, names) {
        const char *name = json_string_value(item);
        if (strcmp(name_order_key(name), name_order_key(typed)) == 0 &&
            ask_yes_no(shell, arena_printf(_("Are you %s?"), name), ANSWER_YES) == ANSWER_YES)
            return name;
    }
    return typed;
}

/* NULL if the shell is ending. */
static const char *ask_name(Shell *shell) {
    for (;;) {
        const char *name =
            ask(shell, _("What is your name?"),
                field_text(club_front_door(club_request(&shell->caller)), "last_name"));
        if (name ? *name : shell->quitting)
            return name;
        Screen screen = shell_screen(shell);
        if (name)
            screen_say(&screen,
                       _("Type any name for your games to be kept under, and press Enter."));
    }
}

/* `typed` is a name that has been given already, or NULL. */
static bool log_in_by_name(Shell *shell, const char *typed) {
    for (;; typed = NULL) {
        const char *name = typed ? typed : ask_name(shell);
        if (!name)
            return false;
        if (club_account_kind(club_request(&shell->caller), name) == ACCOUNT_NONE)
            name = name_meant(shell, name);
        bool is_new = club_account_kind(club_request(&shell->caller), name) == ACCOUNT_NONE;
        json_t *reply = is_new ? register_after_asking(shell, name)
                               : perform_command(shell, COMMAND_LOGIN, name, NULL);
        if (reply) {
            Screen screen = shell_screen(shell); /* in the player's own theme */
            View *greet = is_new ? view_register : view_login;
            greet(&screen, reply);
            return true;
        }
        shell_correct(shell);
    }
}

bool guide_login(Shell *shell) {
    return log_in_by_name(shell, NULL);
}

void guide_welcome(Shell *shell) {
    if (!shell->session.player) {
        Screen screen = shell_screen(shell);
        print_banner(&screen, field_text(club_front_door(club_request(&shell->caller)), "title"));
        /* One who types a name here would next type their password, for all to see, as a name. */
        const char *typed = ask(shell, _("Press Enter to start."), NULL);
        if (!typed || !log_in_by_name(shell, *typed ? typed : NULL)) {
            shell->quitting = true;
            return;
        }
        screen_put_line(&screen, "");
    }
    shell_run_command(shell, COMMAND_MENU, 0);
}

void guide_login_news(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)call;
    Screen screen = shell_screen(shell);
    view(&screen, reply);
    view_news_items(&screen, field(perform_command(shell, COMMAND_NEWS, NULL, NULL), "news"));
}
