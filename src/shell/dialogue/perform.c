#include "shell/dialogue/perform.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/run.h"
#include "mastermind/phrases/sentences/duels.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/school.h"
#include "shell/dialogue/ask.h"
#include "shell/drawing/shapes.h"
#include "shell/input/pipe.h"
#include "shell/output.h"
#include "shell/terminal/progress.h"
#include "shell/terminal/terminal.h"

#define LONGEST_WAIT (30 * SECOND)

/* Asked twice, until the two agree. */
static const char *ask_new_password(Shell *shell, int length_min) {
    const char *question =
        length_min ? arena_printf(_("New password (%d characters or more):"), length_min)
                   : _("New password (Enter for none):");
    const char *password = NULL;
    while ((password = ask_hidden(shell, question)) && *password) {
        const char *again = ask_hidden(shell, _("The same again:"));
        if (!again || strcmp(password, again) == 0)
            return again;
        question = _("Those were not the same. New password:");
    }
    return password;
}

static const char *ask_duel_code(Shell *shell, const json_t *wanted) {
    Screen screen = ask_screen(shell);
    screen_say(&screen, "%s",
               phrase_code_wanted(wanted, draw_pegs(&screen, field_text(wanted, "digits"), false)));
    return ask_hidden(shell, _("Code (hidden):"));
}

static const char *ask_line(Shell *shell, Question question) {
    if (question.kind == QUESTION_NEW_PASSWORD)
        return ask_new_password(shell, (int)field_int(question.about, "length_min"));
    if (question.kind == QUESTION_DUEL_CODE)
        return ask_duel_code(shell, question.about);
    const char *player = field_text(question.about, "player");
    return ask_hidden(shell, player ? arena_printf(_("Password of %s:"), player) : _("Password:"));
}

/* NULL for a question that is not answered by yes or no. */
static const char *wording_of_yes_or_no(Question question) {
    switch (question.kind) {
    case QUESTION_RESIGN: return phrase_resign_question(question.about);
    case QUESTION_DELETE: return phrase_delete_question(question.about);
    case QUESTION_RESET: return phrase_reset_question(question.about);
    case QUESTION_DELETE_CHALLENGE: return phrase_challenge_delete_question(question.about);
    default: return NULL;
    }
}

/* False if the player gives up, or says no. */
static bool answer(Shell *shell, Call *call, Question question) {
    if (wording_of_yes_or_no(question)) {
        call->confirmed =
            ask_yes_no(shell, wording_of_yes_or_no(question), ANSWER_NO) == ANSWER_YES;
        return call->confirmed;
    }
    if (question.kind == QUESTION_UPLOAD) {
        Screen screen = ask_screen(shell);
        screen_say(&screen, _("Paste the list. Then press Enter, and Ctrl-D."));
        fflush(screen.out);
        call->upload = pipe_read_rest();
        return call->upload.bytes != NULL;
    }
    const char *line = ask_line(shell, question);
    if (line)
        call_add_line(call, line);
    return line != NULL;
}

static json_t *run_when_allowed(Shell *shell, Call *call) {
    Millis give_up = calendar_steady_time() + LONGEST_WAIT;
    json_t *reply = run_call(call);
    while (shell->error.not_before && calendar_steady_time() < give_up &&
           terminal_pause(shell->error.not_before)) {
        error_clear(&shell->error);
        reply = run_call(call);
    }
    progress_clear();
    return reply;
}

json_t *perform_call(Shell *shell, Call *call) {
    QuestionKind last_asked = QUESTION_NONE;
    Call answered = *call;
    for (Question question; shell->terminal && (question = run_next_question(&answered)).kind;) {
        if (!answer(shell, &answered, question))
            return NULL;
        last_asked = question.kind;
    }
    answered.confirmed = true;
    json_t *reply = run_when_allowed(shell, &answered);
    if (last_asked != QUESTION_DUEL_CODE || shell->error.code != ERR_BAD_CODE)
        return reply;
    shell_correct(shell); /* a code that is typed unseen is easily mistyped */
    return perform_call(shell, call);
}

json_t *perform_command(Shell *shell, CommandId command, const char *first, const char *second) {
    Call call = command_call(&shell->caller, command);
    call_add_arg(&call, first);
    call_add_arg(&call, second);
    return perform_call(shell, &call);
}
