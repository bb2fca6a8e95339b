#include "internal.h"

void store_begin_read(Store *store) {
    run(store, Q_BEGIN_READ, NO_PARAMS);
}

void store_begin_write(Store *store, Millis patience) {
    if (!failed(store->error) && lock_for_writing(store, patience))
        run(store, Q_BEGIN_WRITE, NO_PARAMS);
}

bool store_end(Store *store) {
    for (size_t i = 0; i < QUERY_COUNT; i++)
        if (sqlite3_stmt_busy(store->statements[i]))
            sqlite3_reset(store->statements[i]);
    run(store, Q_COMMIT, NO_PARAMS);
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    unlock_after_writing(store);
    return !failed(store->error);
}
