/* Questions to the person at the terminal. An answer lives in the arena. NULL means Ctrl-C, or the
 * end of input, which also sets `quitting`. */
#pragma once

#include "mastermind/shell/shell.h"

/* Where questions go: off a standard output that a program is reading. */
Screen questions_screen(const Shell *shell);

/* A line for the shell, with history and completion. News is shown above it as it comes. */
const char *ask_command(Shell *shell, const char *prompt);

/* Trimmed. `suggestion` may be NULL; if not, it is shown, and is what Enter gives. */
const char *ask(Shell *shell, const char *question, const char *suggestion);

/* Not echoed, and kept out of the history. */
const char *ask_hidden(Shell *shell, const char *question);

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_NONE } Answer;

/* In English or the player's language. Enter gives `usual`. */
Answer ask_yes_no(Shell *shell, const char *question, Answer usual);

/* True at once off a terminal, where nothing is confirmed. */
bool confirm(Shell *shell, const char *question);

/* Asked only if the account has one, else "". */
const char *ask_password_of(Shell *shell, const char *name);

/* The same on a terminal; off one, the line after a call with --password-stdin, else "". */
const char *password_for(Shell *shell, const Call *call, const char *name);

/* Asked twice, until the two agree. */
const char *ask_new_password(Shell *shell);
