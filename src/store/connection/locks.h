/* The lock file, and the writers' queue on it. */
#pragma once

#include <signal.h>

#include "mastermind/store/store.h"

/* Opens it unless it is open. False, with errno set, if it cannot. */
bool locks_open_file(Store *store);

/* A process that is suspended must not keep others waiting. `before` gets the mask to put back. */
void locks_hold_off_ctrl_z(sigset_t *before);

bool locks_begin_writing(Store *store, Millis patience);
void locks_end_writing(Store *store);
