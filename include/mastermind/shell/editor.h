/* Line editing, history and completion, by readline. */
#pragma once

#include <stdio.h>

#include "mastermind/shell/shell.h"

typedef struct {
    const char *prompt; /* may have colours */
    FILE *out;
    bool is_command; /* it is completed, and goes in the history */
    /* Called twice a second while the player types, if not NULL. Text that it returns is shown
     * above the line. */
    const char *(*news)(Shell *shell);
} LineRequest;

/* The line, in the arena. NULL after Ctrl-C; or at the end of input, which sets `quitting`. */
const char *editor_read(Shell *shell, const LineRequest *request);

/* The history as an array of strings, oldest first. */
json_t *editor_history(void);
void editor_set_history(const json_t *lines);
bool editor_history_changed(void);
