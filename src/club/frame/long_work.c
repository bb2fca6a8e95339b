#include "club/frame/long_work.h"
#include <time.h>

#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/connection/transaction.h"
#include "mastermind/store/connection/turns.h"
#include "mastermind/store/upkeep/unfinished.h"
#include "mastermind/store/upkeep/upkeep.h"

bool long_work_goes_on(Request *request, uint64_t done, uint64_t total) {
    progress_report(&request->progress, done, total);
    if (progress_stopped(&request->progress))
        error_set(request->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    return !failed(request->error);
}

enum { SLICE_MS = 150, PAUSE_MS = 4 };

Slice long_work_begin_slice(Request *request) {
    store_begin_light_write(request->store, WRITE_WAIT_SECONDS * SECOND);
    return (Slice){request, calendar_steady_time() + SLICE_MS};
}

/* The pause is for those who have been waiting to wake up and take the lock. */
bool long_work_slice_goes_on(Slice *slice) {
    Request *request = slice->request;
    if (calendar_steady_time() >= slice->end && store_end(request->store)) {
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_MS * 1000000L}, NULL);
        *slice = long_work_begin_slice(request);
    }
    return !failed(request->error);
}

static void do_what_is_left(Request *request) {
    Store *store = request->store;
    Slice slice = long_work_begin_slice(request);
    while (store_undo_some_import(store) && long_work_slice_goes_on(&slice))
        continue;
    store_end(store);

    store_trust_additions(store, true);
    slice = long_work_begin_slice(request);
    uint64_t due = (uint64_t)store_summaries_due_count(store);
    bool more = true;
    for (uint64_t done = 0; more && long_work_slice_goes_on(&slice); done++) {
        ArenaMark mark = arena_mark();
        more = store_settle_summaries_due(store);
        arena_release(mark);
        progress_report(&request->progress, 2 * due + done, 3 * due);
    }
    store_end(store);
    store_trust_additions(store, false);
}

bool long_work_begin(Request *request) {
    if (failed(request->error) || !store_begin_upkeep(request->store, WRITE_WAIT_SECONDS * SECOND))
        return false;
    store_expect_bulk(request->store, true);
    do_what_is_left(request);
    return !failed(request->error);
}

bool long_work_finish(Request *request) {
    Error outcome = *request->error;
    error_clear(request->error);
    if (outcome.code == ERR_STORAGE)
        store_save_room(request->store);
    if (store_is_in_upkeep(request->store))
        do_what_is_left(request);
    bool is_done = !failed(request->error);
    *request->error = outcome;
    store_expect_bulk(request->store, false);
    store_end_upkeep(request->store);
    return is_done;
}

bool long_work_take_over(Request *request) {
    Store *store = request->store;
    return !store_is_in_upkeep(store) && request->settings.has_unfinished_work &&
           store_begin_upkeep(store, 0);
}
