/* Printing replies and refusals, in the format and language that were asked for. */
#pragma once

#include "shell/faces.h"

/* Takes up the club's language and zone as they are now. The owner's own environment comes first.
 */
void shell_follow_club(Shell *shell);
/* Switches to --lang, else the player's own language, else the club's. */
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
