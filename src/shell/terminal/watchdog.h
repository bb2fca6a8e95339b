/* Frees the main thread from a write that nobody takes, so that it can end in the ordinary way. */
#pragma once

/* From now on, output that is not taken counts as idle time, and cannot hold up an ending: Ctrl-S
 * is undone, and a standard stream that still takes nothing fails with EPIPE. Call it once, from
 * the main thread, after terminal_catch_signals. It does nothing if no thread can be had. */
void watchdog_start(void);
