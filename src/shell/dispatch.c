/* One command, from its line to its handler. */
#include <string.h>

#include "mastermind/base/i18n.h"
#include "mastermind/shell/shell.h"
#include "mastermind/shell/terminal.h"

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
        shell_print_reply(shell, call, reply);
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
    shell_use_language(shell);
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
