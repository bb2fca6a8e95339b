#include "mastermind/commands/run.h"

#include <string.h>

#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/club.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/words/parse.h"

/* The club itself asks a visitor to log in, after a handler has refused a malformed argument. */
static bool may_run(Call *call) {
    const Command *command = call->command;
    if (!command)
        return REFUSE(call->error, ERR_USAGE, _("Give a command. Type help to see them."));
    if (!call->option[OPT_HELP])
        parse_check(call, PROGRAM_OPTIONS);
    if (failed(call->error))
        return false;
    call->request = club_request(call->caller);
    return (command->flags & NO_DATABASE || club_connect(call->request)) &&
           (command->flags & NAMES_NOBODY || club_admit(call->request)) &&
           (command->role <= ROLE_PLAYER || club_require_role(call->request, command->role));
}

Question run_next_question(Call *call) {
    if (!may_run(call) || !call->command->asker || call->confirmed ||
        !club_require_role(call->request, call->command->role))
        return (Question){0};
    Question question = call->command->asker(call);
    return failed(call->error) ? (Question){0} : question;
}

Work run_work_of(const Call *call) {
    uint32_t flags = call->command ? call->command->flags : 0;
    const Caller *caller = call->caller;
    const char *own =
        caller->session->player || !caller->source ? caller->session->name : caller->source;
    if (flags & SOLVES)
        return (Work){WORK_SOLVER, own};
    if (!(flags & HASHES) && !call->option[OPT_HERE] && !call->line_count)
        return (Work){WORK_LIGHT, own};
    if (!(flags & LOGS_IN))
        return (Work){WORK_PASSWORD, own};
    bool has_account = call->command->kinds[0] == WORD_PLAYER && call->args.count;
    return (Work){WORK_PASSWORD, has_account ? name_case_key(call_arg(call, 0)) : ""};
}

/* A word that is a password or a code in the wrong place must not be printed again. */
static void hide_stray_secrets(const Call *call) {
    enum { SHORTEST_SECRET = 4 };
    Error *error = call->error;
    for (size_t i = 0; failed(error) && call_deals_in_secrets(call) && i < call->args.count; i++) {
        const char *word = call_arg(call, i);
        WordKind kind = command_word_kind(call->command, i);
        bool is_a_name = kind == WORD_PLAYER || kind == WORD_NEW_NAME;
        bool was_understood = error->code == ERR_NAME_TAKEN || error->code == ERR_FORBIDDEN;
        if (strlen(word) >= SHORTEST_SECRET && (!is_a_name || strchr(word, ' ')) && !was_understood)
            snprintf(error->message, sizeof error->message, "%s",
                     text_replace(error->message, text_excerpt(word), "…"));
    }
}

static json_t *run_if_allowed(Call *call) {
    if (call->line_count < call_lines_wanted(call))
        error_set(call->error, ERR_USAGE,
                  _("The input ended before the line that this command reads."));
    if (!may_run(call))
        return NULL;
    if (call->command->flags & CONFIRMS && !call->confirmed && !call->option[OPT_DRY_RUN])
        return REFUSE_NULL(call->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    json_t *reply = call->command->handler(call);
    return failed(call->error) ? NULL : reply;
}

json_t *run_call(Call *call) {
    json_t *reply = run_if_allowed(call);
    if (call->command)
        hide_stray_secrets(call);
    return reply;
}
