/* The club checks its arguments itself: a front end that passes nonsense gets a refusal. */
#include "mastermind/club.h"
#include "mastermind/session.h"
#include "mastermind/text.h"
#include "unit/support.h"

#define assert_refuses(action, code)                                                               \
    do {                                                                                           \
        assert_null(action);                                                                       \
        assert_refused(code);                                                                      \
    } while (0)

/* Ann has finished game 1 and has game 2 open; duel 1 with Bob, and challenge 1, are open too. */
static Request *busy_club(void) {
    Request *club = open_club(false, "here");
    club_register(club, (NewAccount){.name = "Bob", .password = ""});
    club_register(club, (NewAccount){.name = "Ann", .password = ""});
    club_play(club, &(NewGame){.secret = "1234"});
    club_guess(club, 0, "1234");
    club_play(club, &(NewGame){.secret = "1234"});
    club_duel_new(club, (NewDuel){.opponent = "Bob"});
    club_challenge_new(club, (NewChallenge){.title = "Cup"});
    club_reverse(club, (OutsideGame){0});
    assert_no_error();
    return club;
}

static const char *all_that_is_stored(void) {
    return sql("SELECT (SELECT group_concat(name || board || bot || banned || "
               "ifnull(password_hash, '')) FROM players)"
               " || (SELECT count(*) FROM games) || (SELECT count(*) FROM moves)"
               " || (SELECT count(*) FROM duels) || (SELECT count(*) FROM duel_codes)"
               " || (SELECT count(*) FROM challenges) || (SELECT count(*) FROM line_histories)"
               " || (SELECT zone || ifnull(title, '') FROM settings)");
}

static void numbers_out_of_range_are_refused(void **state) {
    Request *club = busy_club();
    const char *before = all_that_is_stored();
    assert_refuses(club_retry(club, 1, 0), ERR_USAGE);
    assert_refuses(club_retry(club, 1, 257), ERR_NOT_FOUND);
    const int64_t wrong[] = {-1, INT64_MIN, 257, 4294967297, INT64_MAX};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        int64_t number = wrong[i];
        assert_refuses(club_challenge_new(club, (NewChallenge){.title = "T", .rounds = number}),
                       ERR_USAGE);
        assert_refuses(club_duel_new(club, (NewDuel){.opponent = "Bob", .rounds = number}),
                       ERR_USAGE);
        assert_refuses(
            club_strategy(club, (Trial){.board = "2x2", .strategy = "knuth", .threads = number}),
            ERR_USAGE);
        assert_refuses(club_left(club, number == 257 ? LEFT_LIMIT_MAX + 1 : number), ERR_USAGE);
        assert_refuses(club_replay(club, number), ERR_NOT_FOUND);
        assert_refuses(club_duel_new(club, (NewDuel){.with_computer = true, .level = number}),
                       ERR_USAGE);
        assert_refuses(club_puzzle(club, (NewPuzzle){.level = number}), ERR_USAGE);
        assert_refuses(club_worksheet(club, (Worksheet){.count = number}), ERR_USAGE);
        assert_refuses(club_guess(club, number, "1234"), ERR_NOT_FOUND);
        assert_refuses(club_duel_show(club, number), ERR_NOT_FOUND);
        assert_refuses(club_challenge_play(club, (ChallengeName){.id = number}), ERR_NOT_FOUND);
    }
    TableRequest negative = {.limit = -1};
    assert_refuses(club_scores(club, negative), ERR_USAGE);
    assert_refuses(club_ranking(club, negative), ERR_USAGE);
    assert_refuses(club_ranking(club, negative), ERR_USAGE);
    assert_refuses(club_players(club, negative), ERR_USAGE);
    assert_refuses(club_duel_ratings(club, negative), ERR_USAGE);
    assert_refuses(club_daily_results(club, NULL, negative), ERR_USAGE);
    assert_refuses(club_challenge_results(club, (ChallengeName){.id = 1}, negative), ERR_USAGE);
    assert_refuses(club_history(club, NULL, -1), ERR_USAGE);
    assert_refuses(club_duel_list(club, -1), ERR_USAGE);
    assert_refuses(club_challenge_list(club, -1), ERR_USAGE);
    assert_string_equal(all_that_is_stored(), before);
}

#define assert_fails(action)                                                                       \
    do {                                                                                           \
        assert_null(action);                                                                       \
        assert_true(failed(&error) && error.code != ERR_STORAGE && text_is_clean(error.message));  \
        error_clear(&error);                                                                       \
    } while (0)

static void pass_where_text_is_needed(Request *club, const char *text) {
    assert_fails(club_register(club, (NewAccount){.name = text, .password = ""}));
    assert_fails(club_register(club, (NewAccount){.name = "Cy", .password = text}));
    assert_fails(club_login(club, text, ""));
    assert_fails(club_change_password(club, "", text));
    assert_fails(club_config(club, "board", text));
    assert_fails(club_config(club, "lang", text));
    assert_fails(club_guess(club, 2, text));
    assert_fails(club_clue(club, text, "1234"));
    assert_fails(club_clue(club, "1234", text));
    assert_fails(club_suggest(club, (OutsideGame){0}, &text, 1));
    assert_fails(club_answer(club, text));
    assert_fails(club_strategy(club, (Trial){.board = "2x2", .strategy = text}));
    assert_fails(club_challenge_new(club, (NewChallenge){.title = text}));
    assert_fails(club_duel_new(club, (NewDuel){.opponent = text}));
    assert_fails(club_duel_code(club, 1, text));
    assert_fails(club_reset(club, (Whom){.name = text}));
    assert_fails(club_rename(club, text, "Cy"));
    assert_fails(club_rename(club, "Bob", text));
    assert_fails(club_ban(club, text, true));
    assert_fails(club_mark_bot(club, text, true));
    assert_fails(club_delete(club, (Whom){.name = text}));
    assert_fails(club_set(club, "title", text));
    assert_fails(club_set(club, "zone", text));
    assert_fails(club_sshd_config(club, text));
    assert_fails(club_player_names(club, text));
    assert_fails(club_roster(club, (RosterRequest){.path = text}));
    assert_fails(club_import(club, text, NULL));
}

static void pass_where_text_is_optional(Request *club, const char *text) {
    assert_fails(club_play(club, &(NewGame){.board = text}));
    assert_fails(club_play(club, &(NewGame){.digits = text}));
    assert_fails(club_play(club, &(NewGame){.secret = text}));
    assert_fails(club_play(club, &(NewGame){.seed = text}));
    assert_fails(club_scores(club, (TableRequest){.period = text}));
    assert_fails(club_scores(club, (TableRequest){.group = text}));
    assert_fails(club_stats(club, text, NULL));
    assert_fails(club_watch(club, text, 0));
    assert_fails(club_hint(club, text));
    assert_fails(club_puzzle(club, (NewPuzzle){.board = text}));
    assert_fails(club_worksheet(club, (Worksheet){.seed = text}));
    assert_fails(club_tutorial(club, text));
    assert_fails(club_reverse(club, (OutsideGame){.digits = text}));
    assert_fails(club_daily(club, text));
    assert_fails(club_challenge_new(club, (NewChallenge){.title = "T", .closes = text}));
    assert_fails(club_config(club, text, "x"));
    assert_fails(club_set(club, text, "x"));
}

static void text_that_is_missing_or_no_text_is_refused(void **state) {
    Request *club = busy_club();
    const char *before = all_that_is_stored();
    const char *wrong[] = {"Cup\033[2J", "a\nb", "caf\xE9", "\xE2\x80\xAE",
                           text_repeat("1", 100000)};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        pass_where_text_is_needed(club, wrong[i]);
        pass_where_text_is_optional(club, wrong[i]);
    }
    pass_where_text_is_needed(club, NULL);
    assert_fails(club_login(club, "Bob", NULL));
    assert_fails(club_export(club, NULL, false));
    assert_fails(club_backup(club, NULL, false));
    club_save_line_history(club, json_pack("[s]", "\033"));
    assert_refused(ERR_USAGE);
    assert_string_equal(all_that_is_stored(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(numbers_out_of_range_are_refused),
        TEST(text_that_is_missing_or_no_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
