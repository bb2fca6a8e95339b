/* Single keys, for replays and for hidden input. */
#pragma once

#include "mastermind/base/common.h"

/* An ordinary key is its byte. */
typedef enum {
    KEY_ENTER = '\n',
    KEY_NONE = 256, /* the time passed */
    KEY_LEFT,
    KEY_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_ESCAPE,
    KEY_OTHER,
    KEY_REDRAW,    /* the window was resized, or the process continued */
    KEY_INTERRUPT, /* Ctrl-C */
    KEY_CLOSED,    /* Ctrl-D, or there will be no more */
} Key;

/* Between these, keys come one at a time and are not echoed. With `own_page` the screen that was
 * there comes back at the end. */
void keys_begin(bool own_page);

void keys_end(void);
Key keys_read(Millis time);

/* The same with capitals as small letters, so that Caps Lock makes no difference. */
Key keys_read_command(Millis time);
