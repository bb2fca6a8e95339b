#include "club/frame/action.h"

#include "club/frame/deadlines.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/store/connection/transaction.h"

enum { BRIEF_WAIT_MS = 200, FOR_READING = 0 };

/* The time is taken once the lock is held. */
static void open_transaction(Request *request, Millis patience) {
    if (patience == FOR_READING)
        store_begin_read(request->store);
    else
        store_begin_write(request->store, patience);
    request->now = request->world.now();
}

/* In a transaction of its own, which stands even if the action is then refused. A reader who cannot
 * write goes on with things as they are. */
static bool settle_apart(Request *request, Millis patience) {
    store_end(request->store);
    open_transaction(request, MAX(patience, BRIEF_WAIT_MS));
    deadlines_settle(request);
    bool settled = store_end(request->store);
    if (patience == FOR_READING)
        error_clear(request->error);
    open_transaction(request, patience);
    return settled;
}

static void begin(Request *request, Millis patience) {
    store_report_to(request->store, request->error);
    open_transaction(request, patience);
    if (long_work_take_over(request)) {
        store_end(request->store);
        long_work_finish(request);
        open_transaction(request, patience);
    }
    while (deadlines_are_overdue(request))
        if (!settle_apart(request, patience))
            break;
    seat_reload(request);
    request->session_before = *request->session;
}

void action_begin_read(Request *request) {
    begin(request, FOR_READING);
}

void action_begin_write(Request *request) {
    begin(request, WRITE_WAIT_SECONDS * SECOND);
}

void action_begin_write_unless_busy(Request *request) {
    begin(request, BRIEF_WAIT_MS);
}

void action_begin_light_write(Request *request) {
    store_begin_light_write(request->store, BRIEF_WAIT_MS);
    request->session_before = *request->session;
}

bool action_end(Request *request) {
    bool committed = store_end(request->store);
    if (!committed)
        *request->session = request->session_before;
    return committed;
}

bool action_abandon(Request *request) {
    *request->session = request->session_before;
    return store_abandon(request->store);
}

json_t *action_finish(Request *request, json_t *reply) {
    return action_end(request) ? reply : NULL;
}

void action_drop_stale_session(Request *request) {
    if (failed(request->error) || !request->session->player)
        return;
    action_begin_read(request);
    action_end(request);
    if (!request->session->player)
        error_clear(request->error);
}
