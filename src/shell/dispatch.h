/* Each of these runs one command and prints its reply or refusal. True if it was done. */
#pragma once

#include "mastermind/commands/call.h"
#include "mastermind/shell/shell.h"
#include "shell/input/editor.h"

bool shell_run_call(Shell *shell, Call *call);

/* For a command that the shell itself names. `id` is its argument, or 0. */
bool shell_run_command(Shell *shell, CommandId command, Id id);

/* The same for a typed line. Returns how long the line may be kept. */
HistoryLife shell_run_line(Shell *shell, const char *line);
