/* Lines from input that is not a terminal. readline would echo them, and stdio cannot be woken by
 * a signal or an idle limit. */
#pragma once

#include "mastermind/base/common.h"
#include "mastermind/commands/call.h"

/* Whether it was a signal or the idle limit that ended the input. */
bool pipe_was_broken_off(void);

/* The next line, without its ending, in the arena; NULL at the end of input or on a signal. Of a
 * line that is too long, only enough is given to show that it is. */
const char *pipe_read_line(void);
/* All that is left, or on a terminal all until Ctrl-D; nothing on a signal. Of too much, only
 * enough is given to show that it is. */
Upload pipe_read_rest(void);
