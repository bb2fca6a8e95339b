/* What keeps order in a club: who has blocked whom, and the log of what its staff have done. And
 * the rest of what the club holds about one player. */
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

/* ---- One player's data ---- */

Ids store_all_games_of(Store *store, Id player) {
    return query_ids(store, Q_PERSONAL_GAMES, PARAMS(INT("player", player)));
}

json_t *store_personal_data(Store *store, Id player) {
    static const struct {
        const char *key;
        Query query;
        bool is_one_row;
    } PARTS[] = {{"account", Q_PERSONAL_ACCOUNT, true},
                 {"groups", Q_PERSONAL_GROUPS, false},
                 {"blocked", Q_BLOCKED_PLAYERS, false},
                 {"logins", Q_PERSONAL_LOGINS, false},
                 {"failed_logins", Q_PERSONAL_FAILED_LOGINS, false},
                 {"staff_log", Q_PERSONAL_STAFF_LOG, false},
                 {"duel_rating", Q_PERSONAL_DUEL_RATING, true},
                 {"puzzle_rating", Q_PERSONAL_PUZZLE_RATING, true},
                 {"challenges", Q_PERSONAL_CHALLENGES, false},
                 {"extensions", Q_PERSONAL_EXTENSIONS, false},
                 {"races", Q_PERSONAL_RACES, false},
                 {"duel_codes", Q_PERSONAL_DUEL_CODES, false},
                 {"puzzles", Q_PERSONAL_PUZZLES, false}};
    json_t *data = json_object();
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        json_t *rows = query_json(store, PARTS[i].query, PARAMS(INT("player", player)));
        field_set(data, PARTS[i].key, PARTS[i].is_one_row ? json_array_get(rows, 0) : rows);
    }
    return data;
}
