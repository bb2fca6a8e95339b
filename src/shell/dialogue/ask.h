/* Questions to the person at the terminal. An answer lives in the arena. NULL means Ctrl-C, or the
 * end of input, which also sets `quitting`. */
#pragma once

#include "mastermind/shell/shell.h"
#include "shell/drawing/screen.h"

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_NONE } Answer;

/* Where questions go: off a standard output that a program is reading. */
Screen ask_screen(const Shell *shell);

/* A line for the shell, with history and completion. News is shown above it as it comes. */
const char *ask_command(Shell *shell, const char *prompt);

/* Trimmed. `suggestion` may be NULL; if not, it is shown, and is what Enter gives. */
const char *ask(Shell *shell, const char *question, const char *suggestion);

/* Not echoed, and kept out of the history. */
const char *ask_hidden(Shell *shell, const char *question);

/* In English or the player's language. Enter gives `usual`. */
Answer ask_yes_no(Shell *shell, const char *question, Answer usual);
