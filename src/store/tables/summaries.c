#include "mastermind/store/summaries.h"

#include <string.h>

#include "mastermind/base/calendar.h"
#include "mastermind/store/settings.h"
#include "store/connection/query.h"

static void add_bests(Store *store, const GameRecord *record) {
    Date date = zone_date(store_zone(store), record->started);
    for (Period period = 0; period < PERIOD_COUNT; period++)
        query_run(store, Q_BEST_ADD,
                  PARAMS(INT("player", record->player_id),
                         TEXT("board", board_text(record->game.board).text),
                         TEXT("ladder", PERIOD_NAMES[period]),
                         INT("period", period_start(period, date)),
                         INT("points", game_points(&record->game)), INT("ended", record->ended),
                         INT("game", record->id)));
}

bool store_win_follows_thrown_games(Store *store, Id game) {
    return query_int(store, Q_WIN_FOLLOWS_THROWN_GAMES, PARAMS(INT("game", game)));
}

void store_summarise_game(Store *store, const GameRecord *record) {
    const Game *game = &record->game;
    bool won = game->state == GAME_WON;
    BoardText board = board_text(game->board);
    /* The game comes after the player's others, even if the clock was once ahead. */
    Millis last = query_int(store, Q_LAST_ENDED, PARAMS(INT("player", record->player_id)));
    Millis order = MAX(record->ended, last + 1);
    if (order != record->ended)
        query_run(store, Q_COUNTED_AT_SAVE, PARAMS(INT("game", record->id), INT("order", order)));
    bool scores = won && !store_win_follows_thrown_games(store, record->id);
    const Param *params =
        PARAMS(INT("player", record->player_id), TEXT("board", board.text), INT("game", record->id),
               INT("won", won), INT("won_in", won ? game->move_count : 0),
               INT("points", scores ? game_points(game) : 0), INT("started", record->started),
               INT("ended", record->ended), INT("order", order), INT("window", RANKING_WINDOW));
    query_run(store, Q_OUTCOME_ADD, params);
    query_run(store, Q_STREAK_ADD, params);
    query_run(store, Q_RANKING_ADD, params);
    query_run(store, Q_STRENGTH_DUE_ADD, params);
    if (scores)
        add_bests(store, record);
}

void store_summarise_strength(Store *store, Id player, Board board) {
    BoardText name = board_text(board);
    const Param *params =
        PARAMS(INT("player", player), TEXT("board", name.text), INT("window", RANKING_WINDOW));
    if (query_change(store, Q_STRENGTH_ADD, params))
        query_run(store, Q_STRENGTH_DUE_REMOVE, params);
}

#define LADDER_AT(mark)                                                                            \
    PARAMS(TEXT("board", (mark)->board), TEXT("ladder", (mark)->ladder),                           \
           INT("period", (mark)->period))

bool store_recount_next_tallies(Store *store, LadderMark *mark) {
    Rows next = query_rows(store, Q_LADDER_AFTER, LADDER_AT(mark));
    if (!rows_next(&next))
        return false;
    const char *board = rows_text(&next, "board");
    const char *ladder = rows_text(&next, "ladder");
    if (strlen(board) >= sizeof mark->board || strlen(ladder) >= sizeof mark->ladder) {
        query_report_damage(store, ladder);
        return false;
    }
    *mark = (LadderMark){.period = rows_int(&next, "period")};
    memcpy(mark->board, board, strlen(board));
    memcpy(mark->ladder, ladder, strlen(ladder));
    query_run(store, Q_TALLIES_CLEAR, LADDER_AT(mark));
    query_run(store, Q_TALLIES_FILL, LADDER_AT(mark));
    return true;
}

void store_recount_board_totals(Store *store) {
    query_run(store, Q_TOTALS_CLEAR, NO_PARAMS);
    query_run(store, Q_TOTALS_FILL, NO_PARAMS);
}

bool store_recount_next_challenge(Store *store, Id *challenge) {
    *challenge = query_int(store, Q_CHALLENGE_AFTER, PARAMS(INT("id", *challenge)));
    query_run(store, Q_ENTRY_TALLIES_CLEAR, PARAMS(INT("id", *challenge)));
    query_run(store, Q_ENTRY_TALLIES_FILL, PARAMS(INT("id", *challenge)));
    return *challenge != 0;
}

bool store_totals_are_sound(Store *store) {
    return !query_int(store, Q_TOTALS_DIFFER, NO_PARAMS);
}

bool store_tallies_are_sound(Store *store) {
    return !query_int(store, Q_TALLIES_DIFFER, NO_PARAMS);
}
