#include "shell/dialogue/ask.h"

#include <stdio.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "shell/input/editor.h"
#include "shell/input/keys.h"
#include "shell/output.h"
#include "shell/terminal/terminal.h"
#include "shell/views/club/news.h"

enum { CONTROL_U = 0x15, CONTROL_W = 0x17, DELETE = 0x7F };

static FILE *questions_stream(const Shell *shell) {
    return shell->guided ? stdout : stderr;
}

Screen ask_screen(const Shell *shell) {
    return screen_for(questions_stream(shell), shell->output.colour, &shell->session);
}

/* Also where a ban, or a new idle limit, reaches a shell that is only waiting. */
static json_t *look_for_news(Shell *shell) {
    if (shell->hosted)
        terminal_set_idle_limit(
            field_int(club_front_door(club_request(&shell->caller)), "idle_minutes") * MINUTE);
    json_t *alerts = shell->guided && shell->session.player
                         ? club_duel_alerts(club_request(&shell->caller))
                         : NULL;
    if (shell->error.code == ERR_STORAGE)
        error_clear(&shell->error); /* the next command will say so, once */
    return failed(&shell->error) ? json_array() : alerts;
}

static void tell_news(Shell *shell, const json_t *alerts) {
    Screen screen = shell_screen(shell);
    view_duel_alerts(&screen, alerts);
    shell->quitting |= shell->hosted && failed(&shell->error);
    shell_report(shell);
}

const char *ask_command(Shell *shell, const char *prompt) {
    return editor_read(shell, &(LineRequest){.prompt = prompt,
                                             .out = questions_stream(shell),
                                             .is_command = true,
                                             .look_for_news = look_for_news,
                                             .tell_news = tell_news});
}

/* A question too long to leave room for its answer goes on lines of its own. */
static const char *as_prompt(const Shell *shell, const char *question, const char *ending) {
    Screen screen = ask_screen(shell);
    if (text_width(question) + text_width(ending) + 8 <= screen.width)
        return arena_printf("%s %s%s", question, ending, *ending ? " " : "");
    screen_say(&screen, "%s", question);
    return arena_printf("%s> ", ending);
}

static const char *ask_with(Shell *shell, const char *question, const char *ending) {
    if (shell->quitting)
        return NULL;
    const char *line =
        editor_read(shell, &(LineRequest){.prompt = as_prompt(shell, question, ending),
                                          .out = questions_stream(shell)});
    return line ? text_squeeze(line) : NULL;
}

const char *ask(Shell *shell, const char *question, const char *suggestion) {
    const char *answer =
        ask_with(shell, question, suggestion ? arena_printf("[%s]", suggestion) : "");
    return answer && !*answer && suggestion ? suggestion : answer;
}

static size_t without_last_character(const char *text, size_t size) {
    while (size && ((unsigned char)text[--size] & 0xC0) == 0x80)
        continue;
    return size;
}

static size_t without_last_word(const char *text, size_t size) {
    while (size && text[size - 1] == ' ')
        size--;
    while (size && text[size - 1] != ' ')
        size--;
    return size;
}

/* No password or code has a control character, so those that do not edit are passed over. */
const char *ask_hidden(Shell *shell, const char *question) {
    char text[LINE_SIZE_MAX];
    size_t size = 0;
    Key key = KEY_NONE;
    terminal_forget_interrupt();
    keys_begin(false); /* before the question, so that a quick answer is not echoed */
    fputs(as_prompt(shell, question, ""), questions_stream(shell));
    while (key = keys_read(SECOND), key != KEY_ENTER && key != KEY_INTERRUPT && key != KEY_CLOSED) {
        if (key == (Key)DELETE || key == '\b')
            size = without_last_character(text, size);
        else if (key == (Key)CONTROL_U)
            size = 0;
        else if (key == (Key)CONTROL_W)
            size = without_last_word(text, size);
        else if (key >= ' ' && key < KEY_NONE && size < sizeof text)
            text[size++] = (char)key;
    }
    keys_end();
    fputc('\n', questions_stream(shell));
    shell->quitting |= key == KEY_CLOSED;
    return key == KEY_ENTER ? arena_copy_bytes(text, size) : NULL;
}

static bool is_start_of(const char *answer, const char *word) {
    return strncmp(text_simplify(word), answer, strlen(answer)) == 0;
}

Answer ask_yes_no(Shell *shell, const char *question, Answer usual) {
    const char *answer = NULL;
    while ((answer = ask_with(shell, question, usual == ANSWER_YES ? _("[Y/n]") : _("[y/N]")))) {
        answer = text_simplify(answer);
        if (!*answer)
            return usual;
        if (is_start_of(answer, _("yes")) || is_start_of(answer, "yes"))
            return ANSWER_YES;
        if (is_start_of(answer, _("no")) || is_start_of(answer, "no"))
            return ANSWER_NO;
        question = _("Please answer yes or no.");
    }
    return ANSWER_NONE;
}
