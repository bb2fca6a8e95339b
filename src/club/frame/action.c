#include "club/frame/action.h"

#include "club/frame/deadlines.h"
#include "club/frame/long_work.h"
#include "club/frame/request_keys.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/connection/transaction.h"

enum { BRIEF_WAIT_MS = 200, FOR_READING = 0 };

/* The time is taken once the lock is held. Returns whether the transaction is a new one. */
static bool open_transaction(Request *request, Millis patience) {
    bool is_new = true;
    if (patience == FOR_READING)
        is_new = !store_begin_read(request->store);
    else
        store_begin_write(request->store, patience);
    if (is_new) {
        Millis now = request->world.now();
        *request->snapshot =
            (Snapshot){.now = now, .settings = store_settings(request->store, now)};
    }
    request->now = request->snapshot->now;
    request->settings = request->snapshot->settings;
    return is_new;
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
    bool is_new = open_transaction(request, patience);
    if (is_new && long_work_take_over(request)) {
        store_end(request->store);
        long_work_finish(request);
        open_transaction(request, patience);
    }
    while (is_new && request->settings.has_overdue && !failed(request->error))
        if (!settle_apart(request, patience))
            break;
    seat_reload(request);
    request->session_before = *request->session;
}

void action_begin_side_write(Request *request) {
    begin(request, WRITE_WAIT_SECONDS * SECOND);
}

void action_begin_read(Request *request) {
    begin(request, FOR_READING);
}

void action_begin_write(Request *request) {
    action_begin_side_write(request);
    request->does_what_was_asked = true;
}

void action_begin_write_unless_busy(Request *request) {
    begin(request, BRIEF_WAIT_MS);
}

void action_begin_light_write(Request *request) {
    store_begin_light_write(request->store, BRIEF_WAIT_MS);
    request->session_before = *request->session;
}

/* `reply` is NULL if it is not known yet. */
static bool end(Request *request, const json_t *reply) {
    const char *answer = request->does_what_was_asked ? request_key_store(request, reply) : NULL;
    request->does_what_was_asked = false;
    if (!store_end(request->store)) {
        *request->session = request->session_before;
        return false;
    }
    if (answer)
        request->submission->recorded_answer = answer;
    return true;
}

bool action_end(Request *request) {
    return end(request, NULL);
}

json_t *action_finish(Request *request, json_t *reply) {
    return end(request, reply) ? reply : NULL;
}

bool action_require_turn(Request *request, int64_t turn) {
    int64_t meant = request->submission ? request->submission->turn : 0;
    return !meant || meant == turn ||
           REFUSE(request->error, ERR_ALREADY_PLAYED,
                  _("That move had been made already. Look at how things stand."));
}

void action_drop_stale_session(Request *request) {
    if (failed(request->error) || !request->session->player)
        return;
    action_begin_read(request);
    action_end(request);
    if (!request->session->player)
        error_clear(request->error);
}

void action_save_settings(Request *request, const Settings *settings) {
    store_save_settings(request->store, settings);
    request->settings = *settings;
}
