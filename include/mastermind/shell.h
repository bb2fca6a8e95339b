/* The shell reads commands from the command line, a pipe or a person, and prints the replies. */
#pragma once

#include "mastermind/commands.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_XLSX } Format;

/* How replies are printed: chosen for the whole run, and changed for one command by its options. */
typedef struct {
    Format format;
    ColourMode colour;
    const char *lang; /* NULL to go by the player's setting */
} Output;

typedef enum { STATUS_OK, STATUS_REFUSED, STATUS_BAD_COMMAND_LINE } ExitStatus;

typedef struct {
    Caller caller; /* which points to the next two */
    Session session;
    Error error;
    Output output;
    const char *club_language; /* one of LANGUAGES, or NULL */
    bool has_own_zone;         /* the owner has set TZ */
    bool hosted;               /* the person has no account on this machine */
    bool terminal;             /* input is a terminal, so questions can be asked */
    bool guided;        /* and a person reads the output there: menus, set-up, replay by key */
    Id race_game;       /* the round of a race that the prompt is for, or 0 */
    bool at_menu;       /* the menu is the last thing shown */
    bool reading_lines; /* the program's own command line is done with */
    bool quitting;
    Id sealed_shown_to; /* the player whose round of an open challenge may be on the screen */
    ExitStatus status;
} Shell;

/* ---- From the program's arguments and environment to a running shell ---- */

/* Sets up the shell, all but its caller's club. Reads the program's arguments and, under --hosted,
 * the words that the SSH client sent. Any error is left in the shell for shell_run to report. */
Call shell_read_arguments(Shell *shell, int argc, char **argv);

/* The database that those arguments and the environment ask for. */
const char *shell_database_path(const Call *call);

/* Does what they say: one command, or the shell until its input ends. */
ExitStatus shell_run(Shell *shell, Call *call);
