/* Standard input and the signals that come with it. Handlers only set flags; waiting for input is
 * where the flags are acted on, so the terminal is always put back by ordinary code. */
#pragma once

#include <stdatomic.h>

#include "mastermind/base/common.h"

typedef enum {
    WAKE_INPUT,
    WAKE_TIME,      /* the time given has passed */
    WAKE_INTERRUPT, /* Ctrl-C */
    WAKE_RESIZE,
    WAKE_SUSPEND, /* Ctrl-Z: the caller puts the terminal back, then calls terminal_suspend */
    WAKE_END,     /* a hang-up, SIGTERM or the idle limit; and so for every later wait */
} Wake;

void terminal_catch_signals(void);

/* While Ctrl-Z is deferred it becomes WAKE_SUSPEND, and does not stop the process. */
void terminal_defer_suspend(bool defer);

/* Stops the process, and returns when it is continued. */
void terminal_suspend(void);

Wake terminal_wait(Millis time);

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

/* Sleeps without reading input. False if Ctrl-C or an ending cuts that short. */
bool terminal_pause(Millis time);
