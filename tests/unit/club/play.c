#include <string.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "unit/support.h"

static void replay_equals_play(void **state) {
    Request *club = open_club(false, "here");
    Request *onlooker = open_club(false, "there");
    club_register(club, (NewAccount){.name = "Ann", .password = ""});
    for (int i = 0; i < 40; i++) {
        Board board = pick_board(200);
        json_t *last =
            club_play(club, &(NewGame){.board = board_text(board).text, .practice = pick(2)});
        while (field_is(field(last, "game"), "state", "open")) {
            assert_null(field(field(last, "game"), "secret"));
            clock_now += (Millis)pick(9000) - 1000;
            json_t *reply = pick(40) ? club_guess(club, 0, code_text(pick_code(board)).text)
                                     : club_resign(club, 0, "");
            assert_true(reply || error.code == ERR_REPEATED_GUESS || error.code == ERR_RULED_OUT);
            error_clear(&error);
            last = reply ? reply : last;
        }
        json_t *game = field(last, "game");
        assert_non_null(field(game, "secret"));
        json_t *replayed = field(club_replay(onlooker, field_int(game, "id")), "game");
        assert_false(field_bool(replayed, "is_own"));
        assert_true(json_equal(game, field_set(replayed, "is_own", json_true())));
    }
}

static void five_wrong_passwords_hold_one_source_for_a_minute(void **state) {
    Request *club = open_club(false, "10.0.0.1");
    club_register(club, (NewAccount){.name = "Ann", .password = "caf\u00E9"});
    assert_non_null(strstr(sql("SELECT password_hash FROM players"), "$argon2id$"));
    for (int i = 0; i < 5; i++) {
        assert_null(club_login(club, "Ann", "wrong"));
        assert_refused(ERR_BAD_LOGIN);
    }
    clock_now += 59 * SECOND;
    assert_null(club_login(open_club(false, "10.0.0.1"), "Ann", "caf\u00E9"));
    assert_refused(ERR_THROTTLED);
    assert_non_null(club_login(open_club(false, "10.0.0.2"), "Ann", "cafe\u0301"));
    clock_now += SECOND;
    assert_non_null(club_login(club, "Ann", "caf\u00E9"));
    assert_string_equal(sql("SELECT count(*) FROM login_failures"), "0");
}

static void a_failed_action_leaves_the_session_as_it_was(void **state) {
    Request *club = open_club(false, "here");
    club_register(club, (NewAccount){.name = "Ann", .password = ""});
    club_play(club, &(NewGame){.secret = "1234"});
    sql("CREATE TRIGGER broken BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'no'); END");
    assert_null(club_play(club, &(NewGame){.secret = "4321"}));
    assert_refused(ERR_STORAGE);
    assert_true(field_is(field(club_guess(club, 0, "1234"), "game"), "state", "won"));
}

static void the_club_itself_refuses_a_player_the_owners_actions(void **state) {
    Request *club = open_club(true, "here");
    club_register(club, (NewAccount){.name = "Ann", .password = "8letters"});
    const char *file = arena_printf("%s.out", database);
    const json_t *replies[] = {
#define REFUSED(action)                                                                            \
    (error_clear(&error), (action) || error.code != ERR_FORBIDDEN ? json_true() : NULL)
        REFUSED(club_roster(club, (RosterRequest){.path = file})),
        REFUSED(club_reset(club, (Whom){.name = "Ann"})),
        REFUSED(club_rename(club, "Ann", "Bo")),
        REFUSED(club_ban(club, "Ann", true)),
        REFUSED(club_mark_bot(club, "Ann", true)),
        REFUSED(club_delete(club, (Whom){.name = "Ann"})),
        REFUSED(club_set(club, NULL, NULL)),
        REFUSED(club_report(club, NULL, 0, false)),
        REFUSED(club_export(club, file, false)),
        REFUSED(club_import(club, file, NULL)),
        REFUSED(club_backup(club, file, false)),
        REFUSED(club_restore(club, file, false)),
        REFUSED(club_check(club, false)),
        REFUSED(club_sshd_config(club, "play")),
        REFUSED(club_strategy(club, (Trial){.board = "2x2", .strategy = "knuth"}))};
    for (size_t i = 0; i < COUNT(replies); i++)
        assert_null(replies[i]);
}

static void a_guest_gets_no_try_that_cannot_be_counted(void **state) {
    Request *club = open_club(true, "here");
    club_register(club, (NewAccount){.name = "Ann", .password = "8letters"});
    sql("CREATE TRIGGER full BEFORE INSERT ON login_failures BEGIN SELECT RAISE(ABORT, 'no'); END");
    assert_null(club_login(club, "Ann", "8letters"));
    assert_refused(ERR_STORAGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(replay_equals_play),
        TEST(the_club_itself_refuses_a_player_the_owners_actions),
        TEST(a_guest_gets_no_try_that_cannot_be_counted),
        TEST(five_wrong_passwords_hold_one_source_for_a_minute),
        TEST(a_failed_action_leaves_the_session_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
