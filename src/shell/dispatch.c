/* One command, from its line to its printed reply. A person is asked what the command still
 * needs, and a script never is. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "shell/internal.h"
#include "shell/views/views.h"

/* ---- Getting a reply ---- */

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

static const char *ask_code(Shell *shell, const json_t *wanted) {
    Screen screen = ask_screen(shell);
    screen_say(&screen, "%s",
               phrase_code_wanted(wanted, draw_pegs(&screen, field_text(wanted, "digits"), false)));
    return ask_hidden(shell, _("Code (hidden):"));
}

static const char *ask_line(Shell *shell, Question question) {
    if (question.kind == QUESTION_NEW_PASSWORD)
        return ask_new_password(shell, (int)field_int(question.about, "length_min"));
    if (question.kind == QUESTION_DUEL_CODE || question.kind == QUESTION_CODE_TO_SEND)
        return ask_code(shell, question.about);
    const char *player = field_text(question.about, "player");
    return ask_hidden(shell, player ? arena_printf(_("Password of %s:"), player) : _("Password:"));
}

/* NULL for a question that is not answered by yes or no. */
static const char *wording_of_yes_or_no(Question question) {
    switch (question.kind) {
    case QUESTION_RESIGN: return phrase_resign_question(question.about);
    case QUESTION_DELETE: return phrase_delete_question(question.about);
    case QUESTION_DELETE_ACCOUNT: return phrase_delete_account_question();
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
    if (question.kind == QUESTION_SAME_PUPIL) {
        Answer given = ask_yes_no(shell, phrase_same_pupil_question(question.about), ANSWER_NO);
        call_append_option(call, given == ANSWER_YES ? OPT_SAME : OPT_NEW,
                           json_line(field(question.about, "line")));
        return given != ANSWER_NONE;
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
    if ((last_asked != QUESTION_DUEL_CODE && last_asked != QUESTION_CODE_TO_SEND) ||
        shell->error.code != ERR_BAD_CODE)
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

/* ---- Printing ---- */

static void take_up_settings(Shell *shell) {
    Caller anyone = shell->caller; /* it is for the command to find that the session has ended */
    anyone.session = &(Session){0};
    const json_t *club = club_info(club_request(&anyone));
    const char *language = field_text(club, "lang");
    shell->club_language = shell->hosted && language ? language_find(language) : NULL;
    if (club && (shell->hosted || !field_is(club, "zone", "UTC")))
        zone_show_times_in(field_text(club, "zone"));
}

void shell_follow_club(Shell *shell) {
    if (failed(&shell->error))
        return;
    if (!shell->has_own_zone) /* else it is the owner's, and takes nothing from the club */
        take_up_settings(shell);
    shell_use_language(shell);
}

void shell_use_language(const Shell *shell) {
    const char *own = shell->output.lang ? shell->output.lang : shell->session.lang;
    language_use(own ? own : shell->club_language);
}

static Screen screen_on(const Shell *shell, FILE *out) {
    shell_use_language(shell);
    return screen_for(out, shell->output.colour, &shell->session);
}

Screen shell_screen(const Shell *shell) {
    return screen_on(shell, stdout);
}

void shell_read_output(Shell *shell, const Call *call) {
    const char *const *option = call->option;
    Output *output = &shell->output;
    bool csv = option[OPT_CSV] || option[OPT_XLSX];
    if (option[OPT_JSON])
        output->format = FORMAT_JSON;
    else if (csv && output->format != FORMAT_JSON)
        output->format = option[OPT_XLSX] ? FORMAT_XLSX : FORMAT_CSV;
    if (option[OPT_LANG])
        output->lang = parse_language(call);
    else if (output->lang)
        language_use(output->lang);
    size_t mode = output->colour;
    if (option[OPT_COLOR] &&
        !text_find(option[OPT_COLOR], COLOUR_MODE_NAMES, COLOUR_MODE_COUNT, &mode))
        error_set(&shell->error, ERR_USAGE, _("\"%s\" is not one of: %s."),
                  text_excerpt(option[OPT_COLOR]),
                  keywords_joined(KEYWORDS(COLOUR_MODE_NAMES), ", "));
    output->colour = (ColourMode)mode;
    if (csv && output->format == FORMAT_JSON)
        error_set(&shell->error, ERR_USAGE, _("Give --json or --csv, not both."));
    if (option[OPT_XLSX] && isatty(STDOUT_FILENO))
        error_set(&shell->error, ERR_USAGE,
                  _("A spreadsheet cannot be shown here. Send it to a file, as in: mastermind "
                    "admin gradebook --xlsx >marks.xlsx"));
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

void shell_report(Shell *shell) {
    if (!failed(&shell->error))
        return;
    if (shell->output.format == FORMAT_JSON) {
        puts(json_line(envelope_of_refusal(&shell->error)));
    } else {
        Screen screen = screen_on(shell, stderr);
        if (shell->error.details)
            view_roster_problems(&screen, &shell->error);
        else
            screen_say(&screen, "%s",
                       screen_paint(&screen, STYLE_WARNING, advice_for_error(&shell->error)));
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
    Id player = shell->session.player;
    if (shell->sealed_shown_to && shell->sealed_shown_to != player && screen->redraws) {
        screen_wipe(screen);
        shell->sealed_shown_to = 0;
    }
    if (field_bool(field_if_any(reply, "game"), "under_seal"))
        shell->sealed_shown_to = player;
}

static void print_bytes(Bytes file) {
    if (file.bytes)
        fwrite(file.bytes, 1, file.size, stdout);
}

static void shell_print_reply(Shell *shell, const Call *call, json_t *reply, ShellView shown) {
    const Command *command = call->command;
    Format format = shell->output.format;
    /* Among CSV or after an export, other replies go to standard error, to keep the file clean. */
    FILE *out =
        command->flags & WRITES_OUT && strcmp(call_arg(call, 0), "-") == 0 ? stderr : stdout;
    Screen screen = screen_on(shell, format == FORMAT_TEXT ? out : stderr);
    hide_sealed_games(shell, &screen, reply);
    if (format == FORMAT_JSON)
        fprintf(out, "%s\n", json_line(envelope_of_reply(reply)));
    else if (format == FORMAT_CSV && command->table)
        csv_print(stdout, command->table, reply);
    else if (format == FORMAT_XLSX && command->table)
        print_bytes(spreadsheet_of(command->table, reply, &shell->error));
    else if (format == FORMAT_TEXT && shell->guided && shown.guide)
        shown.guide(shell, call, reply, shown.view);
    else if (shown.view)
        shown.view(&screen, reply);
    else if (command->table)
        table_print(&screen, command->table, reply);
    if (command->flags & FINDS_PROBLEMS && json_array_size(field(reply, "problems")))
        shell->status = MAX(shell->status, STATUS_REFUSED);
    flush_output(shell);
}

/* ---- Running a line ---- */

/* They are read whatever becomes of the command, or a password would be run as the next one. */
static void read_lines_after(Call *call) {
    const char *line = NULL;
    while (call->line_count < call_lines_wanted(call) && (line = pipe_read_line()))
        call_add_line(call, line);
    if (call_wants_upload(call))
        call->upload = pipe_read_rest();
}

static json_t *reply_to(Shell *shell, Call *call) {
    Prelude *prelude = call->command ? shell_view_of(call->command->id).prelude : NULL;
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
        ShellView shown = shell_view_of(call->command->id);
        shell->quitting |= shown.ends_shell;
        shell_print_reply(shell, call, reply, shown);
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
