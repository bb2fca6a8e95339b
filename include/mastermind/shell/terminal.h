/* Standard input and the signals that come with it. Handlers only set flags; waiting for input is
 * where the flags are acted on, so the terminal is always put back by ordinary code. */
#pragma once

#include "mastermind/base/progress.h"

/* ---- signals.c ---- */

void terminal_catch_signals(void);

typedef enum {
    WAKE_INPUT,
    WAKE_TIME,      /* the time given has passed */
    WAKE_INTERRUPT, /* Ctrl-C */
    WAKE_RESIZE,
    WAKE_SUSPEND, /* Ctrl-Z: the caller puts the terminal back, then calls terminal_suspend */
    WAKE_END,     /* a hang-up, SIGTERM or the idle limit; and so for every later wait */
} Wake;

Wake terminal_wait(Millis time);

/* While Ctrl-Z is deferred it becomes WAKE_SUSPEND, and does not stop the process. */
void terminal_defer_suspend(bool defer);

/* Stops the process, and returns when it is continued. */
void terminal_suspend(void);

/* 0 for none. */
void terminal_set_idle_limit(Millis limit);

/* Starts the idle time afresh. terminal_wait does so whenever there is input. */
void terminal_note_input(void);

/* Begins the ending if the idle limit has passed. Any thread may call it. */
void terminal_end_if_idle(void);
bool terminal_was_idle(void);
bool terminal_is_ending(void);

/* Set by Ctrl-C and by an ending, until terminal_wait reports it or it is forgotten. */
const atomic_bool *terminal_stop_flag(void);
void terminal_forget_interrupt(void);

Millis monotonic_time(void);

/* ---- watchdog.c ---- */

/* From now on, output that is not taken counts as idle time, and cannot hold up an ending: Ctrl-S
 * is undone, and a standard stream that still takes nothing fails with EPIPE. Call it once, from
 * the main thread, after terminal_catch_signals. It does nothing if no thread can be had. */
void watchdog_start(void);

/* ---- pipe.c ---- */

/* The next line, without its ending, in the arena; NULL at the end of input or on a signal. Of a
 * line that is too long, only enough is given to show that it is. */
const char *pipe_read_line(void);

/* Whether it was a signal or the idle limit that ended the input. */
bool pipe_was_broken_off(void);

/* ---- keys.c ---- */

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

/* ---- progress.c ---- */

/* Stops on Ctrl-C, and shows a percentage on standard error if that is a terminal. */
Progress terminal_progress(void);
void progress_clear(void);
