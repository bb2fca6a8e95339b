/* The two loops: lines from a pipe, and a conversation at a terminal. */
#pragma once

#include "mastermind/shell/shell.h"

void shell_read_pipe(Shell *shell);
void shell_converse(Shell *shell);
