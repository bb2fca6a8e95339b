#include "unit/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mastermind/files.h"
#include "mastermind/solver.h"
#include "solver/internal.h"

static const double PERFECT = 5625.0 / 1296;

static Game play(Board board, Code secret, uint8_t level, uint64_t seed) {
    Game game = {.board = board, .digits = digits_standard(board.colours), .secret = secret};
    while (game.state == GAME_OPEN) {
        Position position = position_in(&game, game.move_count);
        Code guess;
        assert_int_equal(rival_guess(&position, level, seed, &(Progress){0}, &guess), SOLVED);
        assert_int_equal(game_guess(&game, guess, 0).kind, RULING_OK);
    }
    return game;
}

static Luck luck_of(const Game *game) {
    Position position = position_in(game, game->move_count);
    return luck_in(&position);
}

static void the_book_of_openings_is_what_the_search_writes(void **state) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    openings_write(board_default(), out);
    fclose(out);
    assert_string_equal(text, embedded_text("data/openings.txt", 0));
    free(text);
}

static void on_classic_a_win_is_perfect_play_plus_the_reviews_costs(void **state) {
    for (int round = 0; round < 12; round++) {
        Game game = {.board = board_of("4x6/30"), .digits = digits_standard(6)};
        game.secret = pick_secret(game.board);
        for (uint32_t misses = pick(7); misses > 0; misses--)
            game_guess(&game, pick_code(game.board), 0);
        game_guess(&game, game.secret, 0);
        Position position = position_in(&game, game.move_count);
        MoveReview reviews[TRIES_MAX];
        review_moves(&position, &(Progress){0}, reviews);
        Luck luck = luck_in(&position);
        double adjustment = PERFECT;
        for (size_t i = 0; i < game.move_count; i++) {
            assert_true(fabs(luck.losses[i] - reviews[i].cost) < 1e-9);
            adjustment += reviews[i].cost;
        }
        assert_true(fabs(game.move_count + luck.total - adjustment) < 1e-9);
    }
}

static void the_top_level_is_perfect_in_every_game(void **state) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Game game = play(board_default(), pick_secret(board_default()), RIVAL_LEVEL_MAX, seed);
        assert_true(fabs(game.move_count + luck_of(&game).total - PERFECT) < 1e-9);
    }
}

/* One seed is one way of playing. Over all the secrets, its luck must cancel to the last bit. */
static void luck_sums_to_zero_over_all_secrets(void **state) {
    const char *const boards[] = {"4x6/4", "easy", "4x7+unique", "5x4+hard",
                                  "3x5/3+positional+unique"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        Board board = board_of(boards[i]);
        double luck = 0;
        for (uint32_t index = 0; index < board_secret_count(board); index++) {
            Game game = play(board, code_at(board, digits_standard(board.colours), index),
                             (uint8_t)(1 + i % 3), i);
            luck += luck_of(&game).total;
        }
        assert_true(fabs(luck) < 1e-6);
    }
}

/* The largest boards that have no sample. Each clue is weighed by the secrets that give it. */
static void an_openings_luck_sums_to_zero_up_to_262144_secrets(void **state) {
    const char *const openings[][2] = {{"6x8", "112345"}, {"6x10+unique", "012345"}};
    for (size_t i = 0; i < COUNT(openings); i++) {
        Board board = board_of(openings[i][0]);
        Digits digits = digits_standard(board.colours);
        double lucks[PEGS_MAX + 1][PEGS_MAX + 1];
        bool is_known[PEGS_MAX + 1][PEGS_MAX + 1] = {{false}};
        double total = 0;
        for (uint32_t index = 0; index < board_secret_count(board); index++) {
            Game game = {.board = board, .digits = digits, .secret = code_at(board, digits, index)};
            game_guess(&game, code_of(openings[i][1]), 0);
            Clue clue = game.moves[0].clue;
            if (!is_known[clue.exact][clue.misplaced])
                lucks[clue.exact][clue.misplaced] = luck_of(&game).total;
            is_known[clue.exact][clue.misplaced] = true;
            total += lucks[clue.exact][clue.misplaced];
        }
        assert_true(fabs(total) < 1e-4);
    }
}

typedef struct {
    double sum;
    double squares;
    int count;
} Tally;

static void add(Tally *tally, double value) {
    *tally = (Tally){tally->sum + value, tally->squares + value * value, tally->count + 1};
}

static double spread_of(Tally tally) {
    return sqrt(tally.squares / tally.count - pow(tally.sum / tally.count, 2));
}

static void check_spread(const char *name, int games) {
    Board board = board_of(name);
    Tally plain = {0};
    Tally adjusted = {0};
    Tally luck = {0};
    for (int seed = 0; seed < games; seed++) {
        Game game = play(board, pick_secret(board), 3, (uint64_t)seed);
        double total = luck_of(&game).total;
        add(&plain, game_counted_guesses(&game));
        add(&adjusted, game_counted_guesses(&game) + total);
        add(&luck, total);
    }
    printf("%s: spread %.2f, without the luck %.2f; mean luck %.3f\n", name, spread_of(plain),
           spread_of(adjusted), luck.sum / games);
    assert_true(spread_of(adjusted) <= spread_of(plain) / 2);
    assert_true(fabs(luck.sum / games) < 3 * spread_of(luck) / sqrt(games));
}

static void an_estimate_at_least_halves_the_spread(void **state) {
    check_spread("classic", 300);
    check_spread("bulls", 300);
    check_spread("easy", 300);
    check_spread("super", 300);
    check_spread("6x8/30", 40);
    check_spread("6x9/30", 40); /* which has a sample */
}

static void each_level_is_stronger_than_the_one_before(void **state) {
    double before = INFINITY;
    for (int level = 1; level <= RIVAL_LEVEL_MAX; level++) {
        double total = 0;
        for (uint64_t seed = 0; seed < 100; seed++) {
            Game game = play(board_default(), pick_secret(board_default()), level, seed);
            total += game_counted_guesses(&game) + luck_of(&game).total;
        }
        assert_true(total < before - 10);
        before = total;
    }
}

static void no_code_always_takes_the_computer_as_long(void **state) {
    const char *const codes[] = {"1111", "1122", "1123", "6543"};
    for (size_t i = 0; i < COUNT(codes) * RIVAL_LEVEL_MAX; i++) {
        uint8_t least = TRIES_MAX;
        uint8_t most = 0;
        for (uint64_t seed = 0; seed < 16; seed++) {
            Game game = play(board_default(), code_of(codes[i % COUNT(codes)]),
                             (uint8_t)(1 + i / COUNT(codes)), seed);
            least = MIN(least, game.move_count);
            most = MAX(most, game.move_count);
        }
        assert_true(least < most);
    }
}

static void every_level_keeps_the_rules_of_any_board(void **state) {
    for (uint64_t round = 0; round < 100; round++) {
        Board board = pick_board(2000);
        play(board, pick_secret(board), (uint8_t)(1 + round % RIVAL_LEVEL_MAX), round);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_book_of_openings_is_what_the_search_writes),
        TEST(on_classic_a_win_is_perfect_play_plus_the_reviews_costs),
        TEST(the_top_level_is_perfect_in_every_game),
        TEST(luck_sums_to_zero_over_all_secrets),
        TEST(an_openings_luck_sums_to_zero_up_to_262144_secrets),
        TEST(an_estimate_at_least_halves_the_spread),
        TEST(each_level_is_stronger_than_the_one_before),
        TEST(no_code_always_takes_the_computer_as_long),
        TEST(every_level_keeps_the_rules_of_any_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
