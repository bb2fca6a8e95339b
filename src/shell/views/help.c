/* The views of help, the rules, the menu and a player's own account. */
#include <string.h>

#include "shell/views/views.h"

enum { NARROW = 64, USAGE_WIDTH = 26 };

/* Beside its label where there is room, else under it. */
static void print_entry(const Screen *screen, const char *label, size_t width, const char *text) {
    const char *strong = screen_paint(screen, STYLE_STRONG, label);
    if (screen->width >= NARROW && text_width(label) < width) {
        screen_say_labelled(screen, arena_printf("  %s", text_pad_right(strong, width)), text);
        return;
    }
    screen_say_labelled(screen, "  ", strong);
    screen_say_labelled(screen, text_repeat(" ", screen->width >= NARROW ? width + 2 : 4), text);
}

/* The first words of a topic's commands, each once. */
static const char *commands_on(const json_t *commands, const char *topic) {
    const char *list = "";
    json_t *listed = json_object();
    FOR_EACH_JSON (command, commands) {
        const char *name = field_text(command, "name");
        const char *word = arena_copy_bytes(name, strcspn(name, " "));
        if (field_is(command, "topic", topic) && !json_object_get(listed, word)) {
            list = text_listing(list, " ", word);
            field_set(listed, word, json_true());
        }
    }
    return list;
}

static void print_overview(const Screen *screen, const json_t *commands) {
    screen_say(screen, _("In a game, type a code to guess it."));
    if (screen->width >= NARROW) {
        screen_put_line(screen, "");
        FOR_EACH_JSON (command, commands)
            if (field_bool(command, "essential"))
                print_entry(screen, field_text(command, "name"), 11,
                            help_text_translate(field_text(command, "summary")));
        screen_put_line(screen, "");
    }
    const char *topic = "";
    FOR_EACH_JSON (command, commands) {
        if (field_is(command, "topic", topic))
            continue;
        topic = field_text(command, "topic");
        const char *label =
            arena_printf("%s%s", screen->width >= NARROW ? "  " : "",
                         text_pad_right(screen_paint(screen, STYLE_FAINT, _(topic)), 11));
        screen_say_labelled(screen, label, commands_on(commands, topic));
    }
    screen_put_line(screen, "");
    screen_say(screen, _("help play tells more of one command. Tab completes."));
}

static void print_command(const Screen *screen, const json_t *command) {
    screen_say(screen, "%s",
               screen_paint(screen, STYLE_STRONG, format_usage(field_text(command, "usage"))));
    screen_say(screen, "%s", help_text_translate(field_text(command, "summary")));
    if (field(command, "details"))
        screen_say(screen, "%s", _(field_text(command, "details")));
    FOR_EACH_JSON (option, field(command, "options"))
        print_entry(screen, format_usage(field_text(option, "usage")), USAGE_WIDTH,
                    help_text_translate(field_text(option, "summary")));
    if (field(command, "example"))
        screen_say(screen, _("Example: %s"), field_text(command, "example"));
}

static void print_program_options(const Screen *screen, const json_t *options) {
    screen_say(screen, _("Usage: mastermind [OPTIONS] [COMMAND [ARGUMENTS]]"));
    screen_say(screen, _("With no command it starts the game, or reads commands from a pipe."));
    screen_put_line(screen, "");
    FOR_EACH_JSON (option, options)
        print_entry(screen, format_usage(field_text(option, "usage")), USAGE_WIDTH + 1,
                    help_text_translate(field_text(option, "summary")));
    screen_put_line(screen, "");
}

void view_help(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *commands = field(reply, "commands");
    if (field(reply, "options"))
        print_program_options(&prose, field(reply, "options"));
    if (!field(reply, "about")) {
        print_overview(&prose, commands);
        return;
    }
    FOR_EACH_JSON (command, commands)
        if (json_array_size(commands) == 1 || field_is(command, "name", field_text(reply, "about")))
            print_command(&prose, command);
        else
            print_entry(&prose, format_usage(field_text(command, "usage")), USAGE_WIDTH,
                        help_text_translate(field_text(command, "summary")));
}

void view_rules(const Screen *screen, const json_t *reply) {
    Screen prose = screen_for_prose(screen);
    const json_t *paragraphs = field(reply, "paragraphs");
    FOR_EACH_JSON (paragraph, paragraphs) {
        if (paragraph_index)
            screen_put_line(&prose, "");
        screen_say(&prose, "%s", help_text_translate(json_string_value(paragraph)));
        if ((int64_t)paragraph_index + 1 == field_int(field(reply, "sample"), "after_paragraph")) {
            screen_put_line(&prose, "");
            draw_moves(&prose, field(reply, "sample"), 0,
                       json_array_size(field(field(reply, "sample"), "moves")), false);
        }
    }
}

void view_menu(const Screen *screen, const json_t *reply) {
    if (view_news_items(screen, field(reply, "news")))
        screen_put_line(screen, "");
    if (view_open_games(screen, reply))
        screen_put_line(screen, "");
    FOR_EACH_JSON (item, field(reply, "items"))
        screen_say(screen, "  %s  %s",
                   screen_paint(screen, STYLE_STRONG, json_line(field(item, "number"))),
                   _(field_text(item, "label")));
    screen_put_line(screen, "");
    if (field_bool(reply, "new_player"))
        screen_say(screen, _("New to the game? Type tutorial to learn it in two minutes."));
    screen_say(screen, _("Pick a number, or type a command such as help."));
}

void view_text(const Screen *screen, const json_t *reply) {
    screen_put_line(screen, field_text(reply, "text"));
}

/* ---- Accounts ---- */

void view_register(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Welcome, %s."), field_text(reply, "player"));
}

void view_guest(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Welcome, %s."), format_player(field_text(reply, "player")));
    screen_say(screen, _("You are a guest. To keep your games, type register NAME at any time."));
}

void view_login(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Welcome back, %s."), field_text(reply, "player"));
}

void view_logout(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Goodbye, %s."), field_text(reply, "player"));
    if (screen->terminal)
        draw_next(screen, format_usage("login NAME|register NAME|quit"));
}

void view_whoami(const Screen *screen, const json_t *reply) {
    screen_put_line(screen, field_text(reply, "player"));
}

void view_passwd(const Screen *screen, const json_t *reply) {
    screen_say(screen, "%s",
               field_bool(reply, "has_password") ? _("Your password is changed.")
                                                 : _("Your account now has no password."));
}

void view_setting_list(const Screen *screen, json_t *settings, const char *if_null) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (settings, key, value) {
        const char *text = json_is_integer(value) ? json_line(value) : json_string_value(value);
        screen_say_labelled(screen, text_pad_right(key, sizeof "digit_mode" + 1),
                            text ? text : if_null);
    }
}

void view_config(const Screen *screen, const json_t *reply) {
    view_setting_list(screen, field(reply, "config"), "auto");
}

void view_block(const Screen *screen, const json_t *reply) {
    const char *names = "";
    FOR_EACH_JSON (row, field(reply, "rows"))
        names = text_listing(names, ", ", field_text(row, "player"));
    if (field(reply, "player"))
        screen_say(screen,
                   field_bool(reply, "blocked") ? _("%s is blocked. unblock takes that back.")
                                                : _("%s is not blocked."),
                   field_text(reply, "player"));
    else if (*names)
        screen_say(screen, _("You have blocked %s."), names);
    else
        screen_say(screen, _("You have blocked nobody."));
}

void view_account_export(const Screen *screen, const json_t *reply) {
    screen_put_line(screen, json_for_people(reply));
}

void view_account_deleted(const Screen *screen, const json_t *reply) {
    (void)reply;
    screen_say(screen, _("Your account has been deleted."));
}
