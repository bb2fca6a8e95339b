/* What a person types: lines with history and completion, by readline, and the answers to
 * questions. */
#include <errno.h>
#include <readline/history.h>
#include <readline/readline.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "shell/internal.h"
#include "shell/views/views.h"

/* ---- Line editing ---- */

typedef struct {
    const char *prompt; /* may have colours */
    FILE *out;
    bool is_command; /* it is completed */
    /* If not NULL, the first is called twice a second. When it finds something, the line is taken
     * off the screen while the second prints that, and then put back. */
    json_t *(*look_for_news)(Shell *shell);
    void (*tell_news)(Shell *shell, const json_t *news);
} LineRequest;

enum { HISTORY_LINES = 500, NEWS_INTERVAL_MS = 500 };

/* readline's callbacks take no context. */
static struct {
    bool ready;
    Shell *shell;
    const LineRequest *request;
    bool answered;
    bool given_up; /* by Ctrl-C or an ending. Whatever readline then hands over is dropped */
    char *line;
    Words completions;
    bool history_changed;
    /* Digests of the latest lines that are not to be saved. An entry's own `data` is readline's. */
    uint32_t unsaved[HISTORY_LINES];
    size_t unsaved_count;
    char typed_ahead[2];
    Millis next_look;
} editor;

static char *next_completion(const char *typed, int asked_before) {
    (void)typed;
    static size_t next;
    next = asked_before ? next + 1 : 0;
    return next < editor.completions.count ? strdup(editor.completions.items[next]) : NULL;
}

static char **offer_completions(const char *typed, int start, int end) {
    (void)end;
    rl_attempted_completion_over = true;
    if (!editor.request->is_command)
        return NULL;
    bool quoted = start > 0 && rl_line_buffer[start - 1] == '"';
    Completions found =
        complete_word(&editor.shell->caller,
                      arena_copy_bytes(rl_line_buffer, (size_t)(start - quoted)), typed, quoted);
    rl_attempted_completion_over = !found.file_names;
    editor.completions = found.words;
    return found.file_names ? NULL : rl_completion_matches(typed, next_completion);
}

/* Takes away the keys that reach the file system, or a mode that has such keys. */
static void shut_out_files(void) {
    static const char *const KEYMAPS[] = {"emacs", "emacs-meta", "emacs-ctlx", "vi-command",
                                          "vi-insert"};
    static const char *const FUNCTIONS[] = {"tilde-expand", "vi-tilde-expand", "re-read-init-file",
                                            "vi-editing-mode", "execute-named-command"};
    for (size_t map = 0; map < COUNT(KEYMAPS); map++)
        for (size_t i = 0; i < COUNT(FUNCTIONS); i++)
            rl_unbind_command_in_map(FUNCTIONS[i], rl_get_keymap_by_name(KEYMAPS[map]));
}

/* readline knows only the keys of $TERM, and leaves the rest to an inputrc, which a hosted shell
 * does not read. But PuTTY, for one, calls itself xterm and sends other keys. */
static void bind_editing_keys(void) {
    static const struct {
        const char *keys;
        const char *function;
    } BINDINGS[] = {
        {"\\e[1~", "beginning-of-line"}, {"\\e[4~", "end-of-line"}, /* PuTTY, Linux, tmux */
        {"\\e[7~", "beginning-of-line"}, {"\\e[8~", "end-of-line"}, /* rxvt */
        {"\\eOw", "end-of-line"},                                   /* PuTTY, set to be like rxvt */
        {"\\e[3~", "delete-char"},       {"\\e[1;2D", "backward-char"},
        {"\\e[1;2C", "forward-char"}, /* with Shift */
    };
    for (size_t i = 0; i < COUNT(BINDINGS); i++)
        rl_bind_keyseq_if_unbound_in_map(BINDINGS[i].keys, rl_named_function(BINDINGS[i].function),
                                         rl_get_keymap_by_name("emacs"));
}

static int do_nothing(int count, int key) {
    (void)count;
    (void)key;
    return 0;
}

/* readline gives up on a key that it does not know halfway through its sequence, and inserts the
 * rest. The Linux console's F1 to F5 do not have the usual form. */
static void ignore_unknown_keys(void) {
    static const char *const KEYMAPS[] = {"emacs", "vi-insert"};
    for (size_t i = 0; i < COUNT(KEYMAPS); i++) {
        Keymap map = rl_get_keymap_by_name(KEYMAPS[i]);
        rl_bind_keyseq_in_map("\\e[", rl_named_function("skip-csi-sequence"), map);
        for (int key = 'A'; key <= 'E'; key++)
            rl_bind_keyseq_if_unbound_in_map(arena_printf("\\e[[%c", key), do_nothing, map);
    }
}

/* Pasted lines then come one at a time, and a pasted password is not echoed or kept. A terminal may
 * mark its pastes all the same, and readline 8.2 reads past the end of one that is broken off. */
static void take_pastes_as_typing(void) {
    static const char *const KEYMAPS[] = {"emacs", "vi-insert"};
    rl_variable_bind("enable-bracketed-paste", "off");
    for (size_t map = 0; map < COUNT(KEYMAPS); map++) {
        rl_bind_keyseq_in_map("\\e[200~", do_nothing, rl_get_keymap_by_name(KEYMAPS[map]));
        rl_bind_keyseq_in_map("\\e[201~", do_nothing, rl_get_keymap_by_name(KEYMAPS[map]));
    }
}

static void suspend(void) {
    rl_deprep_terminal();
    terminal_suspend();
    rl_prep_terminal(true);
    rl_forced_update_display();
}

/* Waits a moment, and acts on any signal. */
static bool key_is_ready(void) {
    switch (terminal_wait(editor.shell->quitting ? 0 : NEWS_INTERVAL_MS)) {
    case WAKE_INPUT: return true;
    case WAKE_TIME: break;
    case WAKE_RESIZE: rl_resize_terminal(); break;
    case WAKE_SUSPEND: suspend(); break;
    case WAKE_INTERRUPT: editor.given_up = true; break;
    case WAKE_END: editor.given_up = editor.shell->quitting = true; break;
    }
    return false;
}

/* In the middle of a command, readline may ask for keys that have not come yet.
 * Its own way of waiting for them would heed neither signals nor the idle limit. */
static int next_key(FILE *in) {
    while (!editor.given_up) {
        if (!key_is_ready())
            continue;
        unsigned char byte = 0;
        ssize_t size = read(fileno(in), &byte, 1);
        if (size == 1)
            return byte;
        if (size == 0 || (errno != EINTR && errno != EAGAIN))
            editor.given_up = editor.shell->quitting = true;
    }
    return EOF;
}

static void set_up(bool hosted) {
    editor.ready = true;
    rl_readline_name = "mastermind";
    rl_catch_signals = false;
    rl_catch_sigwinch = false;
    rl_change_environment = false;
    rl_getc_function = next_key;
    rl_attempted_completion_function = offer_completions;
    rl_completer_word_break_characters = " \t";
    rl_completer_quote_characters = "\"";
    if (hosted)
        setenv("INPUTRC", "/dev/null", 1);
    rl_variable_bind("completion-ignore-case", "on");
    /* A question about a long list would take the next key as its answer. */
    rl_variable_bind("completion-query-items", "0");
    rl_variable_bind("page-completions", "off");
    rl_initialize();
    take_pastes_as_typing();
    bind_editing_keys();
    ignore_unknown_keys();
    if (hosted)
        shut_out_files();
    stifle_history(HISTORY_LINES);
}

/* readline must be told which bytes of a prompt take no room. */
static const char *with_colours_marked(const char *prompt) {
    const char *marked = "";
    for (const char *colour = NULL; (colour = strchr(prompt, '\033'));) {
        int length = (int)strcspn(colour, "m") + 1;
        marked = arena_printf("%s%.*s\001%.*s\002", marked, (int)(colour - prompt), prompt, length,
                              colour);
        prompt = colour + length;
    }
    return arena_printf("%s%s", marked, prompt);
}

static void take_line(char *line) {
    editor.answered = true;
    editor.line = line;
    rl_callback_handler_remove();
}

static void abandon_line(void) {
    rl_point = rl_end;
    rl_redisplay();
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_replace_line("", true);
    rl_callback_handler_remove();
}

static void show_news(void) {
    if (!editor.request->look_for_news || calendar_steady_time() < editor.next_look)
        return;
    editor.next_look = calendar_steady_time() + NEWS_INTERVAL_MS;
    ArenaMark mark = arena_mark();
    editor.given_up |=
        race_round_has_ended(editor.shell); /* The guess that is being typed is too late. */
    const json_t *news = editor.request->look_for_news(editor.shell);
    if (news) {
        rl_clear_visible_line();
        fflush(rl_outstream);
        editor.request->tell_news(editor.shell, news);
        rl_forced_update_display();
    }
    arena_release(mark);
}

static bool is_to_be_saved(const char *line) {
    uint32_t digest = text_digest(line);
    for (size_t i = 0; i < MIN(editor.unsaved_count, HISTORY_LINES); i++)
        if (editor.unsaved[i] == digest)
            return false;
    return text_is_clean(line);
}
void editor_remember(const char *line, HistoryLife life) {
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (life != HISTORY_NEVER && line[strspn(line, " ")] && strlen(line) <= LINE_SIZE_MAX &&
        text_is_clean(line) && !(last && strcmp(last->line, line) == 0)) {
        add_history(line);
        if (life == HISTORY_UNTIL_LOGOUT)
            editor.unsaved[editor.unsaved_count++ % HISTORY_LINES] = text_digest(line);
        editor.history_changed = true;
    }
}

void editor_type_ahead(char key) {
    editor.typed_ahead[0] = key;
}

/* The line, in the arena. NULL after Ctrl-C; or at the end of input, which sets `quitting`. */
static const char *editor_read(Shell *shell, const LineRequest *request) {
    fflush(stdout);
    rl_outstream = request->out;
    if (!editor.ready)
        set_up(shell->hosted);
    editor.shell = shell;
    editor.request = request;
    editor.answered = false;
    editor.given_up = false;
    editor.line = NULL;
    terminal_forget_interrupt();
    terminal_defer_suspend(true);
    rl_reset_screen_size(); /* it may have changed during a replay */
    rl_callback_handler_install(with_colours_marked(request->prompt), take_line);
    if (*editor.typed_ahead) {
        rl_insert_text(editor.typed_ahead);
        rl_redisplay();
        editor_type_ahead('\0');
    }
    while (!editor.answered && !editor.given_up && !shell->quitting) {
        show_news();
        if (key_is_ready())
            rl_callback_read_char();
    }
    if (!editor.answered)
        abandon_line();
    terminal_defer_suspend(false);

    const char *line = editor.given_up ? NULL : arena_copy(editor.line);
    free(editor.line);
    shell->quitting |= !editor.given_up && editor.answered && !line;
    if (!line)
        fputc('\n', request->out);
    return line;
}

json_t *editor_history(void) {
    json_t *lines = json_array();
    for (HIST_ENTRY **entry = history_list(); entry && *entry; entry++)
        if (is_to_be_saved((*entry)->line))
            json_array_append(lines, json_string((*entry)->line));
    return lines;
}

void editor_set_history(const json_t *lines) {
    rl_clear_history();
    editor.unsaved_count = 0;
    FOR_EACH_JSON (line, lines)
        if (json_is_string(line))
            add_history(json_string_value(line));
    editor.history_changed = false;
}

bool editor_history_changed(void) {
    return editor.history_changed;
}

/* ---- Questions ---- */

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
        terminal_set_idle_limit(field_int(club_info(club_request(&shell->caller)), "idle_minutes") *
                                MINUTE);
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
