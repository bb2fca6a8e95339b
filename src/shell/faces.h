/* How the shell shows each command. */
#pragma once

#include "mastermind/commands/call.h"
#include "mastermind/shell/shell.h"
#include "shell/drawing/screen.h"

/* These two are for when a person is at a terminal, and may read keys or lines. A prelude comes
 * before the command, may change the call, and is false to call it off. A guide takes the place of
 * the view. */
typedef bool Prelude(Shell *shell, Call *call);
typedef void Guide(Shell *shell, const Call *call, json_t *reply, View *view);

typedef struct {
    View *view;
    Guide *guide;
    Prelude *prelude;
    bool ends_shell;
} Face;

/* A command with no view is shown as its table. */
Face face_of(CommandId id);
