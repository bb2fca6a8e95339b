/* One command, from its line to its printed reply. */
#include "shell/dispatch.h"

#include <string.h>

#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/words/parse.h"
#include "shell/dialogue/perform.h"
#include "shell/input/pipe.h"
#include "shell/output.h"

/* They are read whatever becomes of the command, or a password would be run as the next one. */
static void read_lines_after(Call *call) {
    const char *line = NULL;
    while (call->line_count < call_lines_wanted(call) && (line = pipe_read_line()))
        call_add_line(call, line);
    if (call_wants_upload(call))
        call->upload = pipe_read_rest();
}

static json_t *reply_to(Shell *shell, Call *call) {
    Prelude *prelude = call->command ? face_of(call->command->id).prelude : NULL;
    if (!shell->terminal)
        read_lines_after(call);
    if (call->command && !(call->command->flags & NO_DATABASE))
        shell_follow_club(shell);
    if (prelude && shell->guided && !failed(&shell->error) && !prelude(shell, call))
        return NULL;
    return perform_call(shell, call);
}

bool shell_run_call(Shell *shell, Call *call) {
    json_t *reply = reply_to(shell, call);
    if (!reply && shell->output.format == FORMAT_JSON) /* every command gets its line */
        error_set(&shell->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    shell->at_menu = false;
    if (reply) {
        Face face = face_of(call->command->id);
        shell->quitting |= face.ends_shell;
        shell_print_reply(shell, call, reply, face);
    }
    shell_report(shell);
    return reply != NULL;
}

bool shell_run_command(Shell *shell, CommandId command, Id id) {
    shell->reading_lines = true;
    shell_use_language(shell);
    Call call = command_call(&shell->caller, command);
    call_add_id(&call, id);
    return shell_run_call(shell, &call);
}

/* A refused line may have a password or a code in it. One that is no command may even be one, but
 * is far more often a slip that the player wants to go back to. */
static HistoryLife life_of_refused(const Call *call) {
    if (call_deals_in_secrets(call))
        return HISTORY_NEVER;
    return call->command && call->command != command_of(COMMAND_GUESS) ? HISTORY_SAVED
                                                                       : HISTORY_UNTIL_LOGOUT;
}

HistoryLife shell_run_line(Shell *shell, const char *line) {
    char first = line[strspn(line, " \t")];
    if (first == '#' || (!first && strlen(line) <= LINE_SIZE_MAX))
        return HISTORY_SAVED;
    shell->reading_lines = true;
    Output usual = shell->output;
    shell_use_language(shell);
    Call call = call_begin(&shell->caller);
    parse_line(&call, line);
    shell_read_output(shell, &call);
    parse_refuse_file(&call);
    parse_command(&call, ANYWHERE_OPTIONS);
    bool done = shell_run_call(shell, &call);
    shell->output = usual;
    return done ? HISTORY_SAVED : life_of_refused(&call);
}
