/* Work on the whole club, which shows its progress and can be stopped. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/store.h"

/* Reports progress, and is false after an error or if the work has been stopped. */
bool long_work_goes_on(Request *request, uint64_t done, uint64_t total);

/* Work that writes much is done by one process at a time, and in slices: transactions so short that
 * nobody's guess waits long. It notes what is left of it in the store (see unfinished.h). Call
 * these outside a transaction. */
bool long_work_begin(Request *request);
/* Undoes an import that has not been kept, and works out the summaries that are due. It does so
 * even after an error, which stays, and cannot be stopped. False if some of that is left for the
 * next process. */
bool long_work_finish(Request *request);

/* Inside a transaction: whether some process has died in such work. If so this one has begun it,
 * and must finish. */
bool long_work_take_over(Request *request);

typedef struct {
    Request *request;
    Millis end;
} Slice;

/* The last slice is ended with store_end. */
Slice long_work_begin_slice(Request *request);
/* Between two steps: begins another if this one's time is up. False after an error. */
bool long_work_slice_goes_on(Slice *slice);
