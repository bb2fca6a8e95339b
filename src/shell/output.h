/* Printing replies and refusals, in the format and language that were asked for. */
#pragma once

#include "shell/faces.h"

/* Switches to --lang, or else the player's own language. */
void shell_use_language(const Shell *shell);

/* Standard output as it is now, in the player's language and theme. */
Screen shell_screen(const Shell *shell);

/* Applies a call's --json, --csv, --lang and --color. */
void shell_read_output(Shell *shell, const Call *call);

/* Prints the shell's error, if it has one, as a refusal, and clears it. */
void shell_report(Shell *shell);

/* As shell_report, for an answer to a question that will be asked again: the exit status stays. */
void shell_correct(Shell *shell);

void shell_print_reply(Shell *shell, const Call *call, json_t *reply, Face face);
