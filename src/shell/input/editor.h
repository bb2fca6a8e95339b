/* Line editing, history and completion, by readline. */
#pragma once

#include <stdio.h>

#include "mastermind/shell/shell.h"

typedef struct {
    const char *prompt; /* may have colours */
    FILE *out;
    bool is_command; /* it is completed */
    /* If not NULL, the first is called twice a second. When it finds something, the line is taken
     * off the screen while the second prints that, and then put back. */
    json_t *(*look_for_news)(Shell *shell);
    void (*tell_news)(Shell *shell, const json_t *news);
} LineRequest;

/* The line, in the arena. NULL after Ctrl-C; or at the end of input, which sets `quitting`. */
const char *editor_read(Shell *shell, const LineRequest *request);

/* A key that was read elsewhere, and is to begin the next line. */
void editor_type_ahead(char key);

typedef enum { HISTORY_NEVER, HISTORY_UNTIL_LOGOUT, HISTORY_SAVED } HistoryLife;

void editor_remember(const char *line, HistoryLife life);

/* The lines of the history that are to be saved, as an array of strings, oldest first. */
json_t *editor_history(void);

void editor_set_history(const json_t *lines);
bool editor_history_changed(void);
