#include "mastermind/store/records.h"

#include "store/values.h"

json_t *store_rounds_record(Store *store, Id player, GameKind kind) {
    return json_array_get(
        query_json(store, Q_ROUNDS_RECORD,
                   PARAMS(INT("player", player), TEXT("kind", GAME_KIND_NAMES[kind]))),
        0);
}

json_t *store_duel_records(Store *store, Id player) {
    return query_json(store, Q_DUEL_RECORDS, PARAMS(INT("player", player)));
}

json_t *store_daily_calendar(Store *store, Id player, Date from, Date to) {
    return query_json(store, Q_DAILY_CALENDAR,
                      PARAMS(INT("player", player), INT("from", from), INT("to", to)));
}

json_t *store_daily_mean(Store *store, Id daily, bool bots) {
    return json_array_get(
        query_json(store, Q_CHALLENGE_MEAN, PARAMS(INT("id", daily), INT("bots", bots))), 0);
}

bool store_most_played_board(Store *store, Id player, Board *board) {
    Rows row = query_rows(store, Q_MOST_PLAYED_BOARD, PARAMS(INT("player", player)));
    if (!rows_next(&row))
        return false;
    *board = values_board(&row);
    return true;
}
