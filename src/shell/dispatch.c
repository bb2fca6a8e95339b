/* One command, from its line to its printed reply. */
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/language.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/shell.h"
#include "mastermind/shell/terminal.h"

static void use_language(const Shell *shell) {
    language_use(shell->output.lang ? shell->output.lang : club_session(shell->club)->lang);
}

static Screen screen_on(const Shell *shell, FILE *out) {
    use_language(shell);
    return screen_for(out, shell->output.colour, club_session(shell->club));
}

Screen shell_screen(const Shell *shell) {
    return screen_on(shell, stdout);
}

void shell_read_output(Shell *shell, const Call *call) {
    static const char *const COLOUR_MODES[] = {"auto", "always", "never"};
    const char *const *option = call->option;
    Output *output = &shell->output;
    bool csv = option[OPT_CSV] || option[OPT_EXCEL];
    if (option[OPT_JSON])
        output->format = FORMAT_JSON;
    else if (csv && output->format != FORMAT_JSON)
        output->format = option[OPT_EXCEL] ? FORMAT_EXCEL : FORMAT_CSV;
    if (option[OPT_LANG] && !(output->lang = language_find(option[OPT_LANG])))
        error_set(&shell->error, ERR_USAGE, _("\"%s\" is not one of: %s."),
                  text_excerpt(option[OPT_LANG]), language_list());
    if (output->lang)
        language_use(output->lang);
    size_t mode = output->colour;
    if (option[OPT_COLOR] &&
        !text_find(option[OPT_COLOR], COLOUR_MODES, COUNT(COLOUR_MODES), &mode))
        error_set(&shell->error, ERR_USAGE, _("\"%s\" is not one of: %s."),
                  text_excerpt(option[OPT_COLOR]), "auto, always, never");
    output->colour = (ColourMode)mode;
    if (csv && output->format == FORMAT_JSON)
        error_set(&shell->error, ERR_USAGE, _("Give --json or --csv, not both."));
}

/* When nobody is reading any more, there is no point in going on. */
static void flush_output(Shell *shell) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    shell->quitting = true;
    shell->status = MAX(shell->status, STATUS_REFUSED);
}

void shell_advise(Shell *shell, ErrorCode code, const char *advice) {
    Error *error = &shell->error;
    if (error->code != code)
        return;
    const char *cause = arena_copy(error->message);
    error->code = ERR_NONE;
    error_set(error, code, "%s %s", cause, advice);
}

static void print_json(bool ok, json_t *fields) {
    json_t *line = wrap("ok", json_boolean(ok));
    json_object_update(line, fields);
    puts(json_line(line));
}

static json_t *error_to_json(const Error *error) {
    json_t *json =
        json_pack("{s:s, s:s}", "error", error_name(error->code), "message", error->message);
    json_t *numbers = json_array();
    for (int move = 0; move < TRIES_MAX; move++)
        if (error->moves >> move & 1)
            json_array_append(numbers, json_integer(move + 1));
    return error->moves ? with_field(json, "move_numbers", numbers) : json;
}

void shell_report(Shell *shell) {
    if (!failed(&shell->error))
        return;
    if (shell->output.format == FORMAT_JSON) {
        print_json(false, error_to_json(&shell->error));
    } else {
        Screen screen = screen_on(shell, stderr);
        say(&screen, "%s", paint(&screen, STYLE_WARNING, shell->error.message));
    }
    bool misworded = shell->error.code == ERR_USAGE || shell->error.code == ERR_UNKNOWN_COMMAND;
    shell->status = MAX(shell->status, misworded && !shell->reading_lines ? STATUS_BAD_COMMAND_LINE
                                                                          : STATUS_REFUSED);
    error_clear(&shell->error);
    flush_output(shell);
}

void shell_correct(Shell *shell) {
    ExitStatus status = shell->status;
    shell_report(shell);
    shell->status = status;
}

/* The next player at this keyboard must not find today's secret on the screen. */
static void hide_sealed_games(Shell *shell, const Screen *screen, const json_t *reply) {
    Id player = club_session(shell->club)->player;
    if (shell->sealed_shown_to && shell->sealed_shown_to != player && screen->redraws) {
        wipe_screen(screen);
        shell->sealed_shown_to = 0;
    }
    if (field(reply, "game") && field(reply, "challenge") &&
        !field_bool(field(reply, "challenge"), "closed"))
        shell->sealed_shown_to = player;
}

static void print_reply(Shell *shell, const Call *call, json_t *reply) {
    const Command *command = call->command;
    Format format = shell->output.format;
    /* Among CSV, the replies that are no table go to standard error, to keep the file clean. */
    Screen screen = screen_on(shell, format == FORMAT_TEXT ? stdout : stderr);
    bool excel = format == FORMAT_EXCEL;
    hide_sealed_games(shell, &screen, reply);
    if (format == FORMAT_JSON)
        print_json(true, reply);
    else if (format != FORMAT_TEXT && command->table)
        csv_print(stdout, command->table, reply, (CsvStyle){excel, excel && uses_decimal_comma()});
    else if (format == FORMAT_TEXT && shell->guided && command->guide)
        command->guide(shell, call, reply);
    else if (command->view)
        command->view(&screen, reply);
    else if (command->table)
        table_print(&screen, command->table, reply);
    flush_output(shell);
}

/* They are read whatever becomes of the command, or a password would be run as the next one. */
static void read_secret_lines(Shell *shell, Call *call) {
    size_t count = call->command ? call->command->secret_lines : 0;
    count = MAX(count, call->option[OPT_PASSWORD_STDIN] ? 1 : 0);
    for (size_t i = 0; i < count && !shell->terminal; i++)
        if (!(call->secret_lines[i] = pipe_read_line()))
            error_set(&shell->error, ERR_USAGE,
                      _("The input ended before the line that this command reads."));
}

static json_t *handle(Shell *shell, const Call *call) {
    const Command *command = call->command;
    if (!command)
        error_set(&shell->error, ERR_USAGE, _("Give a command. Type help to see them."));
    if (!command || failed(&shell->error) ||
        !(command->flags & NO_DATABASE || club_connect(shell->club)))
        return NULL;
    json_t *reply = command->handler(shell, call);
    progress_clear();
    if (!reply && shell->output.format == FORMAT_JSON)
        error_set(&shell->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    return reply;
}

bool shell_run_call(Shell *shell, Call *call) {
    read_secret_lines(shell, call);
    json_t *reply = handle(shell, call);
    bool done = reply && !failed(&shell->error);
    shell->at_menu = false;
    if (done)
        print_reply(shell, call, reply);
    shell_report(shell);
    return done;
}

/* The club refuses these too. Here it goes by the first word, so that a guest is told so at once,
 * and is not helped to spell them. */
static void refuse_hosted_command(Shell *shell, const Call *call) {
    const Command *command = NULL;
    for (size_t i = 0; shell->hosted && call->args.count && (command = command_at(i, NULL)); i++)
        if (command->flags & OWNER_ONLY && command_is_under(command, call->args.items[0]))
            error_set(&shell->error, ERR_FORBIDDEN, _("Only the club's owner can do that."));
}

void shell_prepare_call(Shell *shell, Call *call, Options also) {
    Error *error = &shell->error;
    if (call->option[OPT_HELP]) { /* `duel new --help` is `help duel new` */
        Error ignored = {0};
        call_find_command(call, false, &ignored);
        const char *about = call->command ? call->command->name : call_arg(call, 0);
        call->args = (Words){0};
        if (about)
            words_add(&call->args, about);
        call->command = command_find("help");
        return;
    }
    refuse_hosted_command(shell, call);
    call_find_command(call, shell->club && club_session(shell->club)->reverse == REVERSE_ASKING,
                      error);

    call_check(call, also, error);
}

bool shell_run_line(Shell *shell, const char *line) {
    char first = line[strspn(line, " \t")];
    if (first == '#' || (!first && strlen(line) <= LINE_SIZE_MAX))
        return true;
    shell->reading_lines = true;
    Output usual = shell->output;
    use_language(shell);
    Call call = {0};
    call_add_words(&call, words_split(line, &shell->error), &shell->error);
    if (failed(&shell->error) && strstr(line, OPTIONS[OPT_PASSWORD_STDIN].name))
        call.option[OPT_PASSWORD_STDIN] = ""; /* even if a stray quote has swallowed it */
    shell_read_output(shell, &call);
    shell_refuse_hosted_file(shell, &call);
    shell_prepare_call(shell, &call, ANYWHERE_OPTIONS);
    bool done = shell_run_call(shell, &call);
    shell->output = usual;
    return done;
}

void shell_refuse_hosted_file(Shell *shell, const Call *call) {
    if (shell->hosted && call->option[OPT_DB])
        error_set(&shell->error, ERR_FORBIDDEN, _("Only the club's owner can do that."));
}
