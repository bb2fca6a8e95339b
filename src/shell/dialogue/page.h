/* Pages that are read by key, such as a replay. */
#pragma once

#include "mastermind/shell/shell.h"
#include "shell/input/keys.h"

/* Whether a key leaves a replay or the like. Ctrl-D leaves the shell too. */
bool page_is_left(Shell *shell, Key key);
