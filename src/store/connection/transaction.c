/* Transactions. A write holds the writers' lock from before it begins until after it ends. */
#include "mastermind/store/connection/transaction.h"

#include "store/connection/connection.h"
#include "store/connection/locks.h"
#include "store/connection/parts.h"
#include "store/connection/query.h"

static void reset_statements(Store *store) {
    for (size_t i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_stmt_busy(store->statements[i]))
            sqlite3_reset(store->statements[i]);
}

void store_stop_reading(Store *store) {
    if (!store->is_between_reads)
        return;
    store->is_between_reads = false;
    store->counts.statements++;
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

void store_keep_reading(Store *store, bool keep) {
    store->keeps_reading = keep;
    if (!keep)
        store_stop_reading(store);
}

static void begin(Store *store, Query statement) {
    *store->zone_name = '\0';
    store->counts.transactions++;
    query_run(store, statement, NO_PARAMS);
}

bool store_begin_read(Store *store) {
    bool goes_on = store->is_between_reads;
    store->is_between_reads = false;
    if (!goes_on && store_connect_for_transaction(store))
        begin(store, Q_BEGIN_READ);
    return goes_on;
}

StoreCounts store_counts(const Store *store) {
    return store->counts;
}

/* The file may be replaced while this process waits in the queue, as `admin restore` does it. */
static bool take_writers_lock(Store *store, Millis deadline) {
    while (store_connect_for_transaction(store) &&
           locks_begin_writing(store, deadline - calendar_steady_time())) {
        if (!parts_are_replaced(store))
            return true;
        locks_end_writing(store);
    }
    return false;
}

/* Another program may hold SQLite's own lock. The wait for that comes out of the same patience. */
static void begin_write(Store *store, Millis patience, bool light) {
    Millis deadline = calendar_steady_time() + patience;
    store_stop_reading(store);
    if (!take_writers_lock(store, deadline))
        return;
    if (light != store->commits_lightly) {
        query_script(store, light ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
        store->commits_lightly = light || failed(store->error);
    }
    sqlite3_busy_timeout(store->db, (int)MAX(deadline - calendar_steady_time(), 0));
    begin(store, Q_BEGIN_WRITE);
    sqlite3_busy_timeout(store->db, WRITE_WAIT_SECONDS * 1000);
}

void store_begin_write(Store *store, Millis patience) {
    begin_write(store, patience, false);
}

void store_begin_light_write(Store *store, Millis patience) {
    begin_write(store, patience, true);
}

/* A refusal spoils no read, but a fault of the file does. */
static bool may_leave_open(const Store *store) {
    return store->keeps_reading && store->db && !sqlite3_get_autocommit(store->db) &&
           !store->writing && !store->exclusive && !store->in_turn && !store->in_upkeep &&
           store->error->code != ERR_STORAGE;
}

bool store_end(Store *store) {
    reset_statements(store);
    store->is_between_reads = may_leave_open(store);
    if (store->is_between_reads)
        return !failed(store->error);
    query_run(store, Q_COMMIT, NO_PARAMS);
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (store->writing && parts_are_replaced(store))
        query_report_replacement(store);
    locks_end_writing(store);
    /* A connection that makes do on a full disk is not kept, since there may soon be room. */
    if (store->exclusive || (store->write_refusal == SQLITE_FULL && failed(store->error)))
        store_disconnect(store);
    return !failed(store->error);
}
