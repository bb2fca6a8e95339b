#include "shell/guides/setup.h"

#include <stdio.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/command.h"
#include "mastermind/phrases/sentences/games.h"
#include "shell/dialogue/ask.h"
#include "shell/dialogue/perform.h"
#include "shell/dispatch.h"
#include "shell/output.h"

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
