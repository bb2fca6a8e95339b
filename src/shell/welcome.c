/* The first minute at a terminal: a welcome, a name, the menu, and choosing a board. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shell/internal.h"
#include "shell/views/views.h"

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
        const char *name = ask(shell, _("What is your name?"),
                               field_text(club_info(club_request(&shell->caller)), "last_name"));
        if (name ? *name : shell->quitting)
            return name;
        Screen screen = shell_screen(shell);
        if (name)
            screen_say(
                &screen,
                _("Type any name for your games to be kept under, or guest to play without one."));
    }
}

/* `typed` is a name that has been given already, or NULL. */
static bool log_in_by_name(Shell *shell, const char *typed) {
    for (;; typed = NULL) {
        const char *name = typed ? typed : ask_name(shell);
        if (!name)
            return false;
        if (club_account_kind(club_request(&shell->caller), name) == ACCOUNT_NONE) {
            if (command_find(name) == command_of(COMMAND_GUEST) &&
                shell_run_command(shell, COMMAND_GUEST, 0))
                return true;
            name = name_meant(shell, name);
        }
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
        print_banner(&screen, field_text(club_info(club_request(&shell->caller)), "title"));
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

/* ---- The menu ---- */

const char *guide_menu_pick(Shell *shell, const char *line) {
    int64_t number = 0;
    if (!text_to_number(text_squeeze(line), 1, 9, &number))
        return NULL;
    const char *command =
        field_text(json_array_get(menu_items(&shell->caller), (size_t)number - 1), "command");
    return command ? command : "menu";
}

static void show_top_of(Shell *shell, CommandId table) {
    Call call = command_call(&shell->caller, table);
    call.option[OPT_LIMIT] = "5"; /* so that both fit one screen */
    shell_run_call(shell, &call);
}

void guide_menu_run(Shell *shell, const char *command) {
    if (strcmp(command, "scores") != 0) {
        shell_run_command(shell, command_find(command)->id, 0);
        return;
    }
    show_top_of(shell, COMMAND_RANKING);
    putchar('\n');
    show_top_of(shell, COMMAND_SCORES);
}

void guide_menu(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)call;
    Screen screen = shell_screen(shell);
    view(&screen, reply);
    shell->at_menu = true;
}

/* ---- The set-up ---- */

enum { NAME_WIDTH = 10 };

static const char *describe(const Screen *screen, Board board) {
    const char *text = "";
    const json_t *features = phrase_board_features(board);
    FOR_EACH_JSON (feature, features)
        text = screen_dotted(screen, text, json_string_value(feature));
    return text;
}

static void print_choice(const Screen *screen, size_t number, const char *name, const char *text) {
    const char *digit = screen_paint(screen, STYLE_STRONG, arena_printf("%zu", number));
    screen_say_labelled(screen, arena_printf("  %s  %s", digit, text_pad_right(name, NAME_WIDTH)),
                        text);
}

/* Returns the number of the last choice, which is the custom board. */
static size_t print_choices(const Screen *screen) {
    size_t count = 0;
    for (NamedBoard named; board_named(count, &named);)
        print_choice(screen, ++count, named.name, describe(screen, named.board));
    print_choice(screen, ++count, _("custom"), _("make your own"));
    return count;
}

/* The question offers the classroom's choices, but any number that the rules allow will do. */
static bool ask_number(Shell *shell, const char *question, int64_t least, int64_t most,
                       uint8_t *value) {
    const char *answer = NULL;
    while ((answer = ask(shell, question, arena_printf("%d", *value)))) {
        int64_t number = 0;
        if (text_to_number(text_fold(answer), least, most, &number)) {
            *value = (uint8_t)number;
            return true;
        }
        error_set(&shell->error, ERR_USAGE, _("Type a number from %d to %d."), (int)least,
                  (int)most);
        shell_correct(shell);
    }
    return false;
}

static bool ask_flag(Shell *shell, const char *question, bool *flag) {
    Answer answer = ask_yes_no(shell, question, *flag ? ANSWER_YES : ANSWER_NO);
    *flag = answer == ANSWER_YES;
    return answer != ANSWER_NONE;
}

static bool ask_repeats(Shell *shell, Board *board) {
    bool must_repeat = board->colours < board->pegs;
    bool repeats = !board->unique || must_repeat;
    bool answered = must_repeat || ask_flag(shell, _("May the secret repeat a digit?"), &repeats);
    board->unique = !repeats;
    return answered;
}

static bool set_up_custom(Shell *shell, const json_t *config) {
    Board board = shell->session.board;
    board.hard = false;
    bool random = field_is(config, "digit_mode", "random");
    return ask_number(shell, _("How many pegs in the code: 4, 5 or 6?"), PEGS_MIN, PEGS_MAX,
                      &board.pegs) &&
           ask_number(shell, _("How many colours: 4, 6 or 8?"), COLOURS_MIN, COLOURS_MAX,
                      &board.colours) &&
           ask_number(shell, _("How many tries: 8, 10 or 12?"), TRIES_MIN, TRIES_MAX,
                      &board.tries) &&
           ask_repeats(shell, &board) &&
           ask_flag(shell, _("Clues by position, which is easier?"), &board.positional) &&
           ask_flag(shell, _("Draw the digits at random from 1 to 9?"), &random) &&
           perform_command(shell, COMMAND_CONFIG, "board", board_text(board).text) &&
           perform_command(shell, COMMAND_CONFIG, "digit_mode", random ? "random" : "standard");
}

/* Asks which board to play, and saves the choice. False if the player gives up. */
static bool choose_board(Shell *shell) {
    const json_t *config = field(perform_command(shell, COMMAND_CONFIG, NULL, NULL), "config");
    if (!config)
        return false;
    Screen screen = shell_screen(shell);
    size_t custom = print_choices(&screen);
    BoardText saved = board_label(shell->session.board);
    const char *answer = NULL;
    while ((answer = ask(shell, _("Which board?"), saved.text))) {
        int64_t number = 0;
        NamedBoard named;
        text_to_number(answer, 1, (int64_t)custom, &number);
        if (number == (int64_t)custom || strcasecmp(answer, "custom") == 0 ||
            strcasecmp(answer, _("custom")) == 0)
            return set_up_custom(shell, config);
        if (number && board_named((size_t)number - 1, &named))
            answer = named.name;
        if (perform_command(shell, COMMAND_CONFIG, "board", answer))
            return true;
        if (shell->error.code != ERR_BAD_BOARD)
            return false;
        if (command_find(answer)) { /* the player has changed their mind */
            error_clear(&shell->error);
            shell_run_command(shell, command_find(answer)->id, 0);
            return false;
        }
        shell_correct(shell);
    }
    return false;
}

bool guide_before_setup(Shell *shell, Call *call) {
    if (!club_may_start_ranked(club_request(&shell->caller)) || !choose_board(shell))
        return false;
    putchar('\n');
    call->command = command_of(COMMAND_PLAY);
    return true;
}

bool guide_before_play(Shell *shell, Call *call) {
    bool bare = !call->args.count;
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        bare &= !(call->option[id] && call->command->options[id]);
    return !(bare && shell->at_menu) || guide_before_setup(shell, call);
}
