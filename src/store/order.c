/* What keeps order in a club: who has blocked whom, and the log of what its staff have done. */
#include "mastermind/records.h"
#include "store/internal.h"

/* ---- Blocks ---- */

void store_set_block(Store *store, Id player, Id blocked, bool is_blocked) {
    query_run(store, is_blocked ? Q_BLOCK_ADD : Q_BLOCK_REMOVE,
              PARAMS(INT("player", player), INT("blocked", blocked)));
}

void store_remove_blocks_on(Store *store, Id blocked) {
    query_run(store, Q_BLOCKS_ON_PLAYER_REMOVE, PARAMS(INT("blocked", blocked)));
}

bool store_has_blocked(Store *store, Id player, Id blocked) {
    return player && blocked && player != blocked &&
           query_int(store, Q_BLOCK, PARAMS(INT("player", player), INT("blocked", blocked)));
}

json_t *store_blocked_players(Store *store, Id player) {
    return query_json(store, Q_BLOCKED_PLAYERS, PARAMS(INT("player", player)));
}

/* ---- The log ---- */

void store_add_log_entry(Store *store, const LogEntry *entry) {
    query_run(store, Q_STAFF_LOG_TRIM, PARAMS(INT("before", entry->moment - STAFF_LOG_LIFE)));
    query_run(store, Q_STAFF_LOG_ADD,
              PARAMS(INT("now", entry->moment), TEXT("who", entry->who), TEXT("role", entry->role),
                     TEXT("action", entry->action), TEXT("subject", entry->subject),
                     TEXT("detail", entry->detail), ID("who_id", entry->who_id),
                     ID("subject_id", entry->subject_id)));
}

json_t *store_staff_log(Store *store, int64_t limit) {
    return query_json(store, Q_STAFF_LOG, PARAMS(INT("limit", limit)));
}
