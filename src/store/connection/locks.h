/* The lock file, and the writers' queue on it. */
#pragma once

#include <signal.h>

#include "mastermind/store/store.h"

/* Opens it unless it is open. False, with errno set, if it cannot. */
bool locks_open_file(Store *store);

/* A process that is suspended must not keep others waiting. `before` gets the mask to put back. */
void locks_hold_off_ctrl_z(sigset_t *before);

/* Joins the writers' queue. The second needs the file to be open, and sets no error. */
bool locks_begin_writing(Store *store, Millis patience);
bool locks_try_writing(Store *store, Millis patience);
void locks_end_writing(Store *store);

/* Turns are locks on single bytes of the file, below this offset. Claims are above it. */
#define LOCKS_FIRST_CLAIM ((off_t)3 << 61)

/* `type` is as for fcntl. These do not wait. */
bool locks_set_bytes(Store *store, short type, off_t start, off_t length);
bool locks_are_held_by_others(Store *store, off_t start, off_t length);

/* While a process has a log open, it shows other processes which database that belongs to, and
 * which log the index belongs to. These need the lock file to be open. */
void locks_claim_log(Store *store);
void locks_release_log(Store *store);
bool locks_log_is_anothers(Store *store);
