#include "shell/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/language.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/advice.h"
#include "mastermind/commands/envelope.h"
#include "mastermind/commands/words/parse.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/tables/csv.h"
#include "shell/drawing/table.h"
#include "shell/views/school/roster.h"

static void take_up_settings(Shell *shell) {
    Caller anyone = shell->caller; /* it is for the command to find that the session has ended */
    anyone.session = &(Session){0};
    const json_t *door = club_front_door(club_request(&anyone));
    const char *language = field_text(door, "lang");
    shell->club_language = shell->hosted && language ? language_find(language) : NULL;
    if (door && (shell->hosted || !field_is(door, "zone", "UTC")))
        zone_show_times_in(field_text(door, "zone"));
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
    bool csv = option[OPT_CSV] || option[OPT_EXCEL];
    if (option[OPT_JSON])
        output->format = FORMAT_JSON;
    else if (csv && output->format != FORMAT_JSON)
        output->format = option[OPT_EXCEL] ? FORMAT_EXCEL : FORMAT_CSV;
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
            view_roster_problems(&screen, shell->error.details);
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

void shell_print_reply(Shell *shell, const Call *call, json_t *reply, Face face) {
    const Command *command = call->command;
    Format format = shell->output.format;
    /* Among CSV or after an export, other replies go to standard error, to keep the file clean. */
    FILE *out =
        command->flags & WRITES_OUT && strcmp(call_arg(call, 0), "-") == 0 ? stderr : stdout;
    Screen screen = screen_on(shell, format == FORMAT_TEXT ? out : stderr);
    bool excel = format == FORMAT_EXCEL;
    hide_sealed_games(shell, &screen, reply);
    if (format == FORMAT_JSON)
        fprintf(out, "%s\n", json_line(envelope_of_reply(reply)));
    else if (format != FORMAT_TEXT && command->table)
        csv_print(
            stdout, command->table, reply,
            (CsvStyle){.for_excel = excel, .decimal_comma = excel && format_has_decimal_comma()});
    else if (format == FORMAT_TEXT && shell->guided && face.guide)
        face.guide(shell, call, reply, face.view);
    else if (face.view)
        face.view(&screen, reply);
    else if (command->table)
        table_print(&screen, command->table, reply);
    if (command->flags & FINDS_PROBLEMS && json_array_size(field(reply, "problems")))
        shell->status = MAX(shell->status, STATUS_REFUSED);
    flush_output(shell);
}
