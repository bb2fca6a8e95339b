/* From the program's arguments and environment to a running shell. */
#pragma once

#include "mastermind/commands/call.h"
#include "mastermind/shell/shell.h"

/* Sets up the shell, all but its caller's club. Reads the program's arguments and, under --hosted,
 * the words that the SSH client sent. Any error is left in the shell for shell_run to report. */
Call shell_read_arguments(Shell *shell, int argc, char **argv);

/* The database that those arguments and the environment ask for. */
const char *shell_database_path(const Call *call);

/* Does what they say: one command, or the shell until its input ends. */
ExitStatus shell_run(Shell *shell, Call *call);
