#include "mastermind/store/connection/transaction.h"

#include "store/connection/connection.h"
#include "store/connection/locks.h"
#include "store/connection/query.h"

void store_begin_read(Store *store) {
    if (store_connect(store))
        query_run(store, Q_BEGIN_READ, NO_PARAMS);
}

static void begin_write(Store *store, Millis patience, bool light) {
    if (store_connect(store) && light != store->commits_lightly) {
        query_script(store, light ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
        store->commits_lightly = light || failed(store->error);
    }
    if (!failed(store->error) && locks_begin_writing(store, patience))
        query_run(store, Q_BEGIN_WRITE, NO_PARAMS);
}

void store_begin_write(Store *store, Millis patience) {
    begin_write(store, patience, false);
}

void store_begin_light_write(Store *store, Millis patience) {
    begin_write(store, patience, true);
}

static bool end(Store *store, bool commit) {
    for (size_t i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_stmt_busy(store->statements[i]))
            sqlite3_reset(store->statements[i]);
    if (commit)
        query_run(store, Q_COMMIT, NO_PARAMS);
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    locks_end_writing(store);
    return !failed(store->error);
}

bool store_end(Store *store) {
    return end(store, true);
}

bool store_abandon(Store *store) {
    return end(store, false);
}
