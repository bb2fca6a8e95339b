/* Printing replies and refusals, in the format and language that were asked for. */
#include <errno.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/language.h"
#include "mastermind/base/text.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/shell.h"

void shell_use_language(const Shell *shell) {
    language_use(shell->output.lang ? shell->output.lang : club_session(shell->club)->lang);
}

static Screen screen_on(const Shell *shell, FILE *out) {
    shell_use_language(shell);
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
    if (errno != EPIPE && errno != EINTR && !shell->quitting)
        fprintf(stderr, "%s\n", arena_printf(_("Cannot write %s: %s."), "stdout", strerror(errno)));
    shell->quitting = true;
    shell->status = MAX(shell->status, STATUS_REFUSED);
}

void shell_advise(Shell *shell, ErrorCode code, const char *advice) {
    Error *error = &shell->error;
    if (error->code != code)
        return;
    const char *cause = arena_copy(error->message);
    error->code = ERR_NONE;
    bool ends_sentence = *cause && strchr(".?!", cause[strlen(cause) - 1]);
    error_set(error, code, "%s%s %s", cause, ends_sentence ? "" : ".", advice);
}

static void print_json(FILE *out, bool ok, json_t *fields) {
    json_t *line = wrap("ok", json_boolean(ok));
    json_object_update(line, fields);
    fprintf(out, "%s\n", json_line(line));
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
        print_json(stdout, false, error_to_json(&shell->error));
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

void shell_print_reply(Shell *shell, const Call *call, json_t *reply) {
    const Command *command = call->command;
    Format format = shell->output.format;
    /* Among CSV or after an export, other replies go to standard error, to keep the file clean. */
    FILE *out =
        command->flags & WRITES_OUT && strcmp(call_arg(call, 0), "-") == 0 ? stderr : stdout;
    Screen screen = screen_on(shell, format == FORMAT_TEXT ? out : stderr);
    bool excel = format == FORMAT_EXCEL;
    hide_sealed_games(shell, &screen, reply);
    if (format == FORMAT_JSON)
        print_json(out, true, reply);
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
