/* The shell, from the program's arguments to its end: one command, lines from a pipe, or a
 * conversation at a terminal. */
#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/files.h"
#include "shell/internal.h"

/* ---- The loops ---- */

static void shell_read_pipe(Shell *shell) {
    while (!shell->quitting) {
        ArenaMark mark = arena_mark();
        const char *line = pipe_read_line();
        if (line)
            shell_run_line(shell, line);
        else
            shell->quitting = true;
        arena_release(mark);
    }
    if (pipe_was_broken_off())
        shell->status = MAX(shell->status, STATUS_REFUSED);
}

/* The current game if it is open, else NULL. */
static const json_t *game_in_play(Shell *shell) {
    const json_t *game =
        shell->session.game && !shell->session.lesson && !shell->session.drill.number
            ? field(perform_command(shell, COMMAND_BOARD, NULL, NULL), "game")
            : NULL;
    return field_is(game, "state", "open") ? game : NULL;
}

/* "classic 3/10" */
static const char *place_in(const json_t *game) {
    size_t made = json_array_size(field(game, "moves"));
    const char *board = format_board(field_text(game, "board"));
    if (!field_bool(game, "ranked"))
        board = text_listing(board, " ", format_kind(game));
    return arena_printf("%s %zu/%zu", board, made + 1,
                        made + (size_t)field_int(game, "tries_left"));
}

static const char *prompt_for(Shell *shell, const json_t *game) {
    Screen screen = shell_screen(shell);
    const Session *session = &shell->session;
    const char *activity = session->reverse.state == REVERSE_ASKING ? _("your clue") : NULL;
    if (session->lesson)
        activity = _("tutorial");
    if (session->drill.number)
        activity = _("drill");
    if (!session->player)
        return arena_printf("%s> ", activity ? activity : "mastermind");
    /* In a duel at one keyboard, the game may be the other player's. */
    const char *player = game ? field_text(game, "player") : session->name;
    const char *name =
        screen_paint(&screen, STYLE_STRONG, text_shorten(format_player(player), screen.width / 3));
    const char *place = game ? place_in(game) : arena_copy(board_label(session->board).text);
    place = activity ? activity : place;
    return arena_printf("%s%s%s> ", name, screen.plain ? ", " : " · ", place);
}

/* Each player has a history of their own, which the next at the keyboard cannot see. `typist` is
 * the session as it was before the last line, since that line may have ended it. */
static void hand_over_history(Shell *shell, Session *typist, const Session *next) {
    Session last = *typist;
    *typist = *next;
    if (last.player == next->player)
        return;
    Caller as_last = shell->caller;
    as_last.session = &last;
    if (last.player && editor_history_changed())
        club_save_line_history(club_request(&as_last), editor_history());
    error_clear(&shell->error); /* not worth a complaint: the game would make the same one */
    editor_set_history(next->player ? club_line_history(club_request(&shell->caller)) : NULL);
    if (next->player)
        club_remember_name(club_request(&shell->caller));
    error_clear(&shell->error);
}

static void take_one_line(Shell *shell) {
    const json_t *game = game_in_play(shell);
    shell_report(shell);
    shell->race_game =
        shell->guided && json_is_true(field_if_any(game, "in_race")) ? field_int(game, "id") : 0;
    const char *line = ask_command(shell, prompt_for(shell, game));
    if (!line && !shell->quitting && race_round_has_ended(shell))
        shell_run_command(shell, COMMAND_RACE_SHOW, 0);
    if (!line)
        return;
    bool playing = game || shell->session.lesson || shell->session.drill.number ||
                   shell->session.reverse.state == REVERSE_ASKING;
    const char *picked =
        shell->guided && (shell->at_menu || !playing) ? guide_menu_pick(shell, line) : NULL;
    if (picked)
        guide_menu_run(shell, picked);
    editor_remember(line, picked ? HISTORY_SAVED : shell_run_line(shell, line));
    if (shell->guided && *line && !shell->quitting && !shell->at_menu)
        putchar('\n'); /* to set the reply off from the next prompt */
}

static void shell_converse(Shell *shell) {
    Session typist = {0};
    while (!shell->quitting && !terminal_is_ending()) {
        ArenaMark mark = arena_mark();
        hand_over_history(shell, &typist, &shell->session);
        take_one_line(shell);
        arena_release(mark);
    }
    hand_over_history(shell, &typist, &shell->session);
    hand_over_history(shell, &typist, &(Session){0});
}

/* ---- Starting ---- */

/* NULL if it is empty too. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* The remote user's words are read apart from the owner's, so that they cannot change the database.
 */
static void add_remote_words(Shell *shell, Call *call, const char *line) {
    Words words = words_split(line, &shell->error);
    if (words.count && strcmp(words.items[0], "mastermind") == 0)
        words = (Words){words.items + 1, words.count - 1};
    Call remote = call_begin(&shell->caller);
    parse_words(&remote, words);
    parse_refuse_file(&remote);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (remote.option[id] && id != OPT_DB)
            call->option[id] = remote.option[id];
    if (remote.args.count)
        call->args = remote.args;
}

static const char *login_source(void) {
    const char *client =
        variable("SSH_CONNECTION") ? variable("SSH_CONNECTION") : variable("SSH_CLIENT");
    const char *network =
        client ? address_network(arena_copy_bytes(client, strcspn(client, " "))) : NULL;
    return network ? network : arena_printf("uid %u", getuid());
}

Call shell_read_arguments(Shell *shell, int argc, char **argv) {
    terminal_catch_signals();
    watchdog_start();
    *shell = (Shell){.caller = {.session = &shell->session,
                                .source = login_source(),
                                .progress = terminal_progress(),
                                .error = &shell->error}};
    Words words = {0};
    for (int i = 1; i < argc; i++) {
        if (strlen(argv[i]) > LINE_SIZE_MAX)
            error_set(&shell->error, ERR_TOO_LONG, _("A line has at most %d bytes."),
                      LINE_SIZE_MAX);
        words_add(&words, argv[i]);
    }
    Call call = call_begin(&shell->caller);
    parse_words(&call, words_group_curly(words));
    shell->hosted = call.option[OPT_HOSTED];
    shell->has_own_zone = !shell->hosted && variable("TZ");
    shell->session.role = shell->hosted ? ROLE_VISITOR : ROLE_OWNER;
    if (shell->hosted && variable("SSH_ORIGINAL_COMMAND"))
        add_remote_words(shell, &call, variable("SSH_ORIGINAL_COMMAND"));
    shell_read_output(shell, &call);
    parse_command(&call, PROGRAM_OPTIONS);
    shell->terminal = isatty(STDIN_FILENO);
    shell->guided = shell->terminal && isatty(STDOUT_FILENO) && shell->output.format == FORMAT_TEXT;
    return call;
}

const char *shell_database_path(const Call *call) {
    if (call->option[OPT_DB])
        return call->option[OPT_DB];
    if (variable("MASTERMIND_DB"))
        return variable("MASTERMIND_DB");
    const char *data = variable("XDG_DATA_HOME");
    if (data && *data == '/')
        return arena_printf("%s/mastermind/mastermind.db", data);
    const char *home = variable("HOME");
    const struct passwd *user = home ? NULL : getpwuid(getuid());
    if (!home)
        home = user ? user->pw_dir : ".";
    return arena_printf("%s/.local/share/mastermind/mastermind.db", home);
}

static bool log_in_first(Shell *shell, const char *name) {
    Call login = command_call(&shell->caller, COMMAND_LOGIN);
    call_add_arg(&login, name);
    const char *password = getenv("MASTERMIND_PASSWORD");
    if (password)
        call_add_line(&login, password);
    return perform_call(shell, &login) ||
           REFUSE(&shell->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
}

static void run_one_command(Shell *shell, Call *call) {
    bool goes_on = shell->terminal && call->command->flags & STARTS_GAME;
    bool needs_name = shell->guided && !(call->command->flags & (NO_DATABASE | LOGS_IN)) &&
                      !shell->session.player;
    if (goes_on &&
        (!club_connect(club_request(&shell->caller)) || (needs_name && !guide_login(shell))))
        return;
    if (shell_run_call(shell, call) && goes_on)
        shell_converse(shell);
}

/* A script's lines open the club when they need it, since some must find it as it is. */
static void run_shell(Shell *shell) {
    if (!shell->terminal) {
        shell_read_pipe(shell);
        return;
    }
    if (!club_connect(club_request(&shell->caller)))
        return;
    if (shell->guided)
        guide_welcome(shell);
    shell_converse(shell);
}

/* The server is a program of its own, so that a shell never loads the libraries for HTTP and TLS.
 * Returns only if it cannot be started. */
static void become_server(Shell *shell, const Call *call) {
    const char *program = installed_path("mastermind-serve", "lib");
    Words words = {0};
    words_add(&words, program);
    words_add(&words, arena_printf("%s=%s", OPTIONS[OPT_DB].name, shell_database_path(call)));
    words_add(&words, arena_printf("%s=%s", OPTIONS[OPT_LANG].name, language_in_use()));
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!call->option[id] || !(call->command->options[id] || id == OPT_JSON))
            continue;
        words_add(&words, OPTIONS[id].value ? text_listing(OPTIONS[id].name, "=", call->option[id])
                                            : OPTIONS[id].name);
    }
    words_add(&words, NULL);
    execv(program, (char *const *)words.items);
    if (errno == ENOENT)
        error_set(&shell->error, ERR_NOT_FOUND,
                  _("This mastermind was built without its server. Install libmicrohttpd-dev and "
                    "build it again, as make web does."));
    error_set(&shell->error, ERR_BAD_FILE, _("Cannot open %s: %s."), program, strerror(errno));
}

static void print_version(const Shell *shell) {
    if (shell->output.format == FORMAT_JSON)
        puts(json_line(envelope_of_reply(field_wrap("version", json_string(VERSION)))));
    else
        puts("mastermind " VERSION);
}

ExitStatus shell_run(Shell *shell, Call *call) {
    if (call->option[OPT_VERSION] && !failed(&shell->error)) {
        print_version(shell);
        return STATUS_OK;
    }
    if (!failed(&shell->error) && call->command == command_of(COMMAND_SERVE) && !shell->hosted)
        become_server(shell, call);
    if (shell->hosted)
        terminal_set_idle_limit(field_int(club_info(club_request(&shell->caller)), "idle_minutes") *
                                MINUTE);
    if (shell->hosted)
        shell_follow_club(shell);
    bool needs_no_login =
        call->option[OPT_HELP] || (call->command && call->command->flags & LEAVES_CLUB_AS_IT_IS);
    const char *name = needs_no_login ? NULL : call->option[OPT_PLAYER];
    if (!failed(&shell->error) && (!name || log_in_first(shell, name))) {
        if (call->command)
            run_one_command(shell, call);
        else
            run_shell(shell);
    }
    shell_report(shell);
    if (terminal_was_idle())
        fprintf(stderr, "%s\n",
                _("You have been away a while, so the shell is closing. Your game is saved."));
    return shell->status;
}
