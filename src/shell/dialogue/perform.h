/* Getting a call's reply, without printing it. */
#pragma once

#include "mastermind/commands/call.h"
#include "mastermind/shell/shell.h"

/* On a terminal it first asks what the call still needs. It waits if the solver is resting. NULL
 * with no error means that the player called it off. */
json_t *perform_call(Shell *shell, Call *call);

/* The same for a command with up to two arguments, which may be NULL. */
json_t *perform_command(Shell *shell, CommandId command, const char *first, const char *second);
