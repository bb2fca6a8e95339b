#include "unit/support.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "mastermind/records.h"
#include "mastermind/store.h"
#include "queries.h"
#include "store/internal.h"

enum { PLAYERS = 12 };

static void every_query_is_valid(void **state) {
    store_close(store_open(database, STORE_CREATE, &error));
    sqlite3 *db = NULL;
    sqlite3_open(database, &db);
    schema_define_functions(db);
    for (int i = 0; i < QUERY_COUNT; i++) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(db, QUERY_TEXTS[i], -1, &statement, NULL) != SQLITE_OK)
            fail_msg("%s in %s", sqlite3_errmsg(db), QUERY_TEXTS[i]);
        sqlite3_finalize(statement);
    }
    sqlite3_close(db);
}

/* Quick games on two tiny boards, so that ties are common. The clock sometimes goes back. */
static void play_random_game(Store *store) {
    clock_now += pick(20) ? pick(3) * HOUR : -5 * HOUR;
    GameRecord record = {.player_id = 1 + pick(PLAYERS), .started = clock_now, .ended = clock_now};
    Game *game = &record.game;
    *game = (Game){.board = board_of(pick(2) ? "2x3/5" : "2x2/3")};
    game->digits = digits_standard(game->board.colours);
    game->secret = pick_secret(game->board);
    while (game->state == GAME_OPEN)
        if (pick(30))
            game_guess(game, pick_code(game->board), 0);
        else
            game_conclude(game, GAME_RESIGNED);
    store_add_game(store, &record);
    store_summarise_game(store, &record);
}

static void check_own_ranks(Store *store, Leaderboard leaderboard) {
    LeaderboardPage all = store_leaderboard(store, &leaderboard, PLAYERS, 0);
    assert_true(all.count > 1);
    assert_int_equal(store_leaderboard_size(store, &leaderboard), all.count);
    for (size_t i = 0; i < all.count; i++)
        assert_int_equal(store_leaderboard(store, &leaderboard, 1, all.top[i].player_id).own.rank,
                         all.top[i].rank);
}

static void summaries_kept_by_the_game_equal_those_made_afresh(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    store_begin_write(store, SECOND);
    for (int i = 0; i < PLAYERS; i++)
        store_add_player(store, &(Player){.name = arena_printf("p%d", i)});
    for (int i = 0; i < 900; i++)
        play_random_game(store);
    store_delete_player(store, PLAYERS);
    for (Id player = 1; player < PLAYERS; player++)
        assert_true(store_summaries_are_sound(store, player));
    assert_true(store_tallies_are_sound(store));
    check_own_ranks(store, (Leaderboard){.board = board_of("2x3/5"), .period = PERIOD_ALL});
    check_own_ranks(store, (Leaderboard){.board = board_of("2x2/3"),
                                         .period = PERIOD_ALL,
                                         .kind = LEADERBOARD_RANKING});
    store_end(store);
    assert_no_error();
    store_close(store);
}

static void a_clock_that_was_ahead_costs_later_games_nothing(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    store_begin_write(store, SECOND);
    for (int i = 0; i < PLAYERS; i++)
        store_add_player(store, &(Player){.name = arena_printf("p%d", i)});
    clock_now += 365 * DAY;
    for (int i = 0; i < 60; i++)
        play_random_game(store);
    clock_now -= 365 * DAY;
    for (int i = 0; i < 200; i++)
        play_random_game(store);
    assert_null(
        store->statements[Q_LEADERBOARD_ROWS_CLEAR]); /* nothing was ever worked out afresh */
    for (Id player = 1; player <= PLAYERS; player++)
        assert_true(store_summaries_are_sound(store, player));
    assert_true(store_end(store));
    store_close(store);
}

static void a_fault_in_our_sql_is_not_damage(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    store_begin_write(store, SECOND);
    query_script(store, "CREATE TABLE half_done (a); SELECT * FROM no_such_table");
    assert_false(store_end(store));
    assert_non_null(strstr(error.message, "a fault in mastermind"));
    assert_false(store->damaged);
    assert_refused(ERR_STORAGE);

    sql("DROP TABLE line_histories");
    store_line_history(store, 1);
    assert_non_null(strstr(error.message, "is damaged"));
    store_close(store);
}

static void an_error_undoes_the_transaction(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    store_begin_write(store, SECOND);
    store_add_player(store, &(Player){.name = "Ann"});
    error_set(&error, ERR_USAGE, "no");
    assert_false(store_end(store));
    assert_string_equal(sql("SELECT count(*) FROM players"), "0");
    store_close(store);
}

static void a_writer_waits_only_so_long_and_readers_not_at_all(void **state) {
    Store *first = store_open(database, STORE_CREATE, &error);
    Error own = {0};
    Store *second = store_open(database, STORE_CREATE, &own);
    store_begin_write(first, SECOND);
    store_begin_read(second);
    assert_true(store_settings(second, 0).signup_open && store_end(second));
    store_begin_write(second, 20);
    assert_false(store_end(second));
    assert_int_equal(own.code, ERR_STORAGE);
    assert_true(store_end(first));
    error_clear(&own);
    store_begin_write(second, 20);
    assert_true(store_end(second));
    store_close(first);
    store_close(second);
}

static void a_player_has_one_turn_at_the_solver_and_others_have_theirs(void **state) {
    Store *store = store_open(database, STORE_CREATE, &error);
    Store *other = store_open(database, STORE_CREATE, &error);
    assert_int_equal(store_try_solving_turn(store, 1, 1000), 0);
    assert_int_not_equal(store_try_solving_turn(other, 1, 1000), 0);
    assert_int_equal(store_try_solving_turn(other, 2, 1000), 0);
    store_end_turn(other);
    assert_true(store_begin_cooldown(store, 1, 1000, 1500));
    store_end_turn(store);
    assert_int_equal(store_try_solving_turn(other, 1, 1200), 300);
    assert_int_equal(store_try_solving_turn(other, 1, 1500), 0);
    store_end_turn(other);
    assert_int_equal(store_try_solving_turn(other, 1, 20), 0); /* the machine has started again */
    store_end_turn(other);
    store_close(other);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_query_is_valid),
        TEST(a_player_has_one_turn_at_the_solver_and_others_have_theirs),
        TEST(summaries_kept_by_the_game_equal_those_made_afresh),
        TEST(a_clock_that_was_ahead_costs_later_games_nothing),
        TEST(a_fault_in_our_sql_is_not_damage),
        TEST(an_error_undoes_the_transaction),
        TEST(a_writer_waits_only_so_long_and_readers_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
