/* The shell: it reads commands from the command line, a pipe or a person, and prints the replies.
 */
#pragma once

#include "mastermind/shell/command.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_EXCEL } Format;

/* How replies are printed: chosen for the whole run, and changed for one command by its options. */
typedef struct {
    Format format;
    ColourMode colour;
    const char *lang; /* NULL to go by the player's setting */
} Output;

typedef enum { STATUS_OK, STATUS_REFUSED, STATUS_BAD_COMMAND_LINE } ExitStatus;

struct Shell {
    Club *club;
    Error error;
    Output output;
    bool hosted;
    bool terminal;      /* input is a terminal, so questions can be asked */
    bool guided;        /* and a person reads the output there: menus, set-up, replay by key */
    bool at_menu;       /* the menu is the last thing shown */
    bool reading_lines; /* the program's own command line is done with */
    bool quitting;
    Id sealed_shown_to; /* the player whose round of an open challenge may be on the screen */
    ExitStatus status;
};

/* ---- start.c ---- */

/* Reads the program's arguments and, under --hosted, the words that the SSH client sent. Any error
 * is left in the shell for shell_run to report. */
Call shell_read_arguments(Shell *shell, int argc, char **argv);

/* The club that those arguments ask for. */
ClubSetup shell_club_setup(const Shell *shell, const Call *call);

/* Does what they say: one command, or the shell until its input ends. */
ExitStatus shell_run(Shell *shell, Call *call);

/* ---- dispatch.c ---- */

/* Each runs one command and prints its reply or refusal. True if it was done. */
bool shell_run_line(Shell *shell, const char *line);
bool shell_run_call(Shell *shell, Call *call);

/* Finds a call's command and checks the rest against it. `also` are options beside its own. */
void shell_prepare_call(Shell *shell, Call *call, Options also);

/* Refuses a hosted player's --db. */
void shell_refuse_hosted_file(Shell *shell, const Call *call);

/* ---- output.c ---- */

/* Applies a call's --json, --csv, --lang and --color. */
void shell_read_output(Shell *shell, const Call *call);

/* Switches to --lang, or else the player's own language. */
void shell_use_language(const Shell *shell);

void shell_print_reply(Shell *shell, const Call *call, json_t *reply);

/* Prints the shell's error, if it has one, as a refusal, and clears it. */
void shell_report(Shell *shell);

/* If the shell's error is of that code, adds a sentence to its message. */
void shell_advise(Shell *shell, ErrorCode code, const char *advice);

/* As shell_report, for an answer to a question that will be asked again: the exit status stays. */
void shell_correct(Shell *shell);

/* Standard output as it is now, in the player's language and theme. */
Screen shell_screen(const Shell *shell);

/* ---- loop.c ---- */

void shell_read_pipe(Shell *shell);
void shell_converse(Shell *shell);
