/* The frame around every action. Nothing runs in the background, so whoever begins a transaction
 * first closes what is overdue and finishes what a dead process has left. Then the session's
 * account is read again, and the action does its work. */
#include <time.h>

#include "club/internal.h"

/* ---- Deadlines ---- */

static void deadlines_settle(Request *request) {
    for (Race race;
         store_race(request->store, store_overdue_race(request->store, request->now), &race);)
        race_make_due_change(request, &race);
    for (Challenge challenge; store_overdue_challenge(request->store, request->now, &challenge);) {
        if (challenge.closed)
            daily_undo_early_close(request, &challenge);
        else
            challenge_close(request, &challenge);
    }
    Id extended = 0;
    for (Millis closes = 0;
         store_overdue_extension(request->store, request->now, &extended, &closes);)
        deadline_end_extensions(request, extended, closes);
    for (Duel duel;
         store_duel(request->store, store_overdue_duel(request->store, request->now), &duel);)
        duel_expire(request, &duel);
}

/* ---- Long work ---- */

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

/* Inside a transaction: whether some process has died in such work. If so this one has begun it,
 * and must finish. */
static bool long_work_take_over(Request *request) {
    Store *store = request->store;
    return !store_is_in_upkeep(store) && request->settings.has_unfinished_work &&
           store_begin_upkeep(store, 0);
}

/* ---- The frame ---- */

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
static bool settle_apart(Request *request, Millis patience, void (*settle)(Request *request)) {
    store_end(request->store);
    open_transaction(request, MAX(patience, BRIEF_WAIT_MS));
    settle(request);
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
        if (!settle_apart(request, patience, deadlines_settle))
            break;
    if (is_new && request->settings.has_idle_guests && !failed(request->error))
        settle_apart(request, patience, guests_delete_idle);
    auth_reload(request);
    if (patience != FOR_READING)
        guest_note_use(request);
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
