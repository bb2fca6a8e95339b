/* Transactions. Each ends with store_end, whether or not it could begin. */
#pragma once

#include "mastermind/store/store.h"

/* Returns whether it goes on with the one before, which only happens under store_keep_reading. */
bool store_begin_read(Store *store);

/* While this is set, a read transaction is left open at its end, so that a run of reads is one, and
 * sees the club at one moment. A write or a turn ends it, as store_stop_reading does. */
void store_keep_reading(Store *store, bool keep);
void store_stop_reading(Store *store);

/* Queues behind other writers, for `patience` at most. Ctrl-Z is held off until store_end. */
void store_begin_write(Store *store, Millis patience);

/* The same for what can be worked out again: the commit does not wait for the disk, so a power cut
 * may undo it. */
void store_begin_light_write(Store *store, Millis patience);

/* Commits, or if there has been an error rolls back. True if there was none. */
bool store_end(Store *store);
