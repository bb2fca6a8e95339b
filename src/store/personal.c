/* What the club holds about one player, for their own export. Their games are only listed, since
 * those go through the rules on what may be seen. */
#include "mastermind/records.h"
#include "store/internal.h"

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
