#include "mastermind/store/upkeep/unfinished.h"

#include "mastermind/store/upkeep/afresh.h"
#include "store/connection/query.h"

void store_note_all_summaries_due(Store *store) {
    query_run(store, Q_SUMMARIES_DUE_ADD_ALL, NO_PARAMS);
}

int64_t store_summaries_due_count(Store *store) {
    return query_int(store, Q_SUMMARIES_DUE_COUNT, NO_PARAMS);
}

bool store_summaries_are_due(Store *store, Id player) {
    return query_int(store, Q_SUMMARIES_DUE_HAS, PARAMS(INT("player", player)));
}

bool store_settle_summaries_due(Store *store) {
    Id player = query_int(store, Q_SUMMARIES_DUE_FIRST, NO_PARAMS);
    if (!player)
        return false;
    store_summarise_player(store, player);
    query_run(store, Q_SUMMARIES_DUE_REMOVE, PARAMS(INT("player", player)));
    return true;
}

void store_note_imported_games(Store *store, Id first, Id last) {
    const Param *span = PARAMS(INT("first", first), INT("last", last));
    query_run(store, Q_IMPORTED_SPAN_ADD, span);
    query_run(store, Q_SUMMARIES_DUE_ADD, span);
}

void store_note_imported_player(Store *store, Id player, bool is_new) {
    query_run(store, Q_IMPORTED_PLAYER_ADD, PARAMS(INT("player", player), INT("is_new", is_new)));
}

int64_t store_imported_game_count(Store *store) {
    return query_int(store, Q_IMPORTED_GAME_COUNT, NO_PARAMS);
}

void store_keep_import(Store *store) {
    query_run(store, Q_IMPORTED_SPANS_CLEAR, NO_PARAMS);
    query_run(store, Q_IMPORTED_PLAYERS_CLEAR, NO_PARAMS);
}

bool store_undo_some_import(Store *store) {
    Rows span = query_rows(store, Q_IMPORTED_SPAN_FIRST, NO_PARAMS);
    if (rows_next(&span)) {
        const Param *games = PARAMS(INT("first", rows_int(&span, "first_game")),
                                    INT("last", rows_int(&span, "last_game")));
        query_run(store, Q_IMPORTED_GAMES_REMOVE, games);
        query_run(store, Q_IMPORTED_SPAN_REMOVE, games);
        return true;
    }
    static const Query STEPS[] = {Q_IMPORTED_PLAYER_UNGROUP, Q_IMPORTED_PLAYER_UNMAKE,
                                  Q_IMPORTED_PLAYER_REMOVE};
    Id player = query_int(store, Q_IMPORTED_PLAYER_FIRST, NO_PARAMS);
    for (size_t i = 0; player && i < COUNT(STEPS); i++)
        query_run(store, STEPS[i], PARAMS(INT("player", player)));
    return player != 0;
}
