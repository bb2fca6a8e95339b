#include "unit/support.h"

#include <string.h>

#include "mastermind/engine.h"

static void check_clue(const char *secret, const char *guess, const char *sorted,
                       const char *by_position) {
    assert_string_equal(
        clue_text(clue_for(code_of(secret), code_of(guess), false), strlen(secret)).text, sorted);
    assert_string_equal(
        clue_text(clue_for(code_of(secret), code_of(guess), true), strlen(secret)).text,
        by_position);
}

static void repeated_digits_are_marked_once(void **state) {
    check_clue("1234", "1122", "xy00", "x0y0");
    check_clue("1234", "5534", "xx00", "00xx");
    check_clue("1122", "2211", "yyyy", "yyyy");
    check_clue("1234", "1111", "x000", "x000");
    check_clue("1234", "4444", "x000", "000x");
    check_clue("0395", "3950", "yyyy", "yyyy");
    check_clue("1234", "1123", "xyy0", "x0yy");
}

/* As a person would: cross out the exact pairs, then hunt for each digit that is left. */
static void mark_naively(CodeText secret, CodeText guess, char marks[]) {
    for (size_t i = 0; guess.text[i]; i++) {
        marks[i] = guess.text[i] == secret.text[i] ? 'x' : '0';
        if (marks[i] == 'x')
            secret.text[i] = '-';
    }
    for (size_t i = 0; guess.text[i]; i++) {
        char *copy = marks[i] == '0' ? strchr(secret.text, guess.text[i]) : NULL;
        if (copy) {
            *copy = '-';
            marks[i] = 'y';
        }
    }
}

static void clues_agree_with_a_naive_rule(void **state) {
    for (int i = 0; i < 100000; i++) {
        Board board = pick_board(UINT32_MAX);
        Code secret = pick_secret(board);
        Code guess = pick_code(board);
        char marks[PEGS_MAX + 1] = "";
        mark_naively(code_text(secret), code_text(guess), marks);
        assert_string_equal(clue_text(clue_for(secret, guess, true), board.pegs).text, marks);
        Clue read;
        assert_true(clue_parse(marks, board, &read));
        assert_true(clue_equal(read, clue_for(secret, guess, board.positional)));
    }
}

static void boards_are_read_in_any_form(void **state) {
    assert_string_equal(board_text(board_of("6×8/12+HARD+Positional+unique")).text,
                        "6x8/12+unique+positional+hard");
    assert_string_equal(board_text(board_of("5X7")).text, "5x7/10");
    assert_string_equal(board_text(board_of("Bulls+hard")).text, "4x10/10+unique+hard");
    assert_string_equal(board_label(board_of("4x6+positional+hard")).text, "easy+hard");
    const struct {
        const char *text;
        BoardFault fault;
    } bad[] = {{"", BOARD_UNREADABLE},
               {"classical", BOARD_UNREADABLE},
               {"4x", BOARD_UNREADABLE},
               {"4x6/", BOARD_UNREADABLE},
               {"1x6", BOARD_BAD_PEGS},
               {"260x6", BOARD_BAD_PEGS},
               {"4x11", BOARD_BAD_COLOURS},
               {"4x6/0", BOARD_BAD_TRIES},
               {"4x6/31", BOARD_BAD_TRIES},
               {"4x6+hardly", BOARD_BAD_FLAG},
               {"5x4+unique", BOARD_TOO_FEW_COLOURS}};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(board_parse(bad[i].text, &(Board){0}), bad[i].fault);
}

static void every_secret_has_one_index(void **state) {
    Board board = board_of("bulls");
    CodeText before = {""};
    for (uint32_t i = 0; i < 5040; i++) {
        Code code = code_at(board, ALL_DIGITS, i);
        assert_false(code_repeats(code));
        assert_true(strcmp(before.text, code_text(code).text) < 0);
        before = code_text(code);
    }
    assert_string_equal(before.text, "9876");
}

static void digits_are_drawn_evenly(void **state) {
    static int times[ALL_DIGITS + 1];
    for (uint32_t draw = 0; draw < DIGIT_DRAWS; draw++)
        times[digits_drawn(6, 0, draw)]++;
    for (int set = 0; set <= ALL_DIGITS; set++)
        assert_int_equal(times[set], digits_count(set) == 6 && !(set & 1) ? DIGIT_DRAWS / 84 : 0);
}

static Game game_on(const char *board, const char *secret) {
    return (Game){.board = board_of(board),
                  .digits = digits_standard(board_of(board).colours),
                  .secret = code_of(secret)};
}

static void a_refused_guess_costs_nothing(void **state) {
    Game game = game_on("4x6/2+hard", "1234");
    assert_int_equal(game_guess(&game, code_of("1122"), 0).kind, RULING_OK);
    assert_int_equal(game_guess(&game, code_of("123"), 0).kind, RULING_WRONG_LENGTH);
    assert_int_equal(game_guess(&game, code_of("1237"), 0).digit, 7);
    assert_int_equal(game_guess(&game, code_of("1122"), 0).kind, RULING_ALREADY_GUESSED);
    assert_int_equal(game_guess(&game, code_of("5555"), 0).kind, RULING_RULED_OUT);
    assert_int_equal(game_guess(&game, code_of("1234"), 0).kind, RULING_OK);
    assert_int_equal(game.state, GAME_WON);
    assert_int_equal(game_guess(&game, code_of("1235"), 0).kind, RULING_GAME_OVER);
}

static int points_after(Millis first, Millis second) {
    Game game = game_on("classic", "1234");
    game_guess(&game, code_of("1122"), first);
    game_guess(&game, code_of("1234"), second);
    return game_points(&game);
}

static void points_fall_with_time_but_never_by_a_guess(void **state) {
    assert_int_equal(points_after(0, 5999), 999);
    assert_int_equal(points_after(4100, 6000), 998);
    assert_int_equal(points_after(0, 593999), 901);
    assert_int_equal(points_after(0, 400 * DAY), 900);
    assert_int_equal(points_after(-HOUR, -HOUR), 999);
    assert_int_equal(points_after(12000, -HOUR), 997);
}

static void ratings_match_glickmans_example(void **state) {
    Encounter period[] = {{{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    Rating after = rating_after((Rating){1500, 200, 0.06}, period, 3);
    assert_int_equal((int)(after.rating * 100 + 0.5), 146405);
    assert_int_equal((int)(after.deviation * 100 + 0.5), 15152);
    assert_int_equal((int)(after.volatility * 1e6 + 0.5), 59996);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(repeated_digits_are_marked_once),
        TEST(clues_agree_with_a_naive_rule),
        TEST(boards_are_read_in_any_form),
        TEST(every_secret_has_one_index),
        TEST(digits_are_drawn_evenly),
        TEST(a_refused_guess_costs_nothing),
        TEST(points_fall_with_time_but_never_by_a_guess),
        TEST(ratings_match_glickmans_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
