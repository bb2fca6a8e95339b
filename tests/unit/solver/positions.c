#include "unit/support.h"

#include <math.h>

#include "mastermind/solver.h"
#include "plain_solver.h"

static const Progress QUIET = {0};

static Game random_game(Board board, int moves) {
    board.tries = TRIES_MAX;
    Game game = {
        .board = board, .digits = digits_standard(board.colours), .secret = pick_secret(board)};
    for (int tries = 0; tries < 500 && game.move_count < moves; tries++)
        game_guess(&game, pick_code(board), 0);
    return game;
}

static Codes fitting_all(const Position *position, uint32_t moves) {
    Codes codes = all_secrets_of(position->board);
    for (size_t i = 0; i < position->move_count; i++)
        if (moves >> i & 1)
            codes = fitting(position->board, codes, &position->moves[i]);
    return codes;
}

static void counts_are_exact_and_hold_the_secret(void **state) {
    for (int round = 0; round < 60; round++) {
        Game game = random_game(pick_board(20000), (int)pick(4));
        Position position = position_in(&game, game.move_count);
        Codes right = fitting_all(&position, UINT32_MAX);
        Code *listed = arena_alloc(right.count * sizeof *listed);
        uint32_t count = 0;
        assert_int_equal(census_count(&position, &QUIET, &count, 0, right.count, listed), SOLVED);
        assert_int_equal(count, right.count);
        assert_memory_equal(listed, right.items, count * sizeof *listed);
        bool has_secret = false;
        for (size_t i = 0; i < count; i++)
            has_secret |= code_equal(listed[i], game.secret);
        assert_true(has_secret);
        uint32_t index = pick(count);
        census_count(&position, &QUIET, &count, index, 1, listed);
        assert_true(code_equal(listed[0], right.items[index]));
    }
}

static void a_contradiction_is_a_smallest_one(void **state) {
    for (int round = 0; round < 40; round++) {
        Game game = random_game(pick_board(130), 8);
        Position position = position_in(&game, game.move_count);
        Move *slip = &position.moves[pick(position.move_count)];
        slip->clue = clue_for(pick_secret(game.board), slip->guess, game.board.positional);
        uint32_t found = census_contradiction(&position, &QUIET);
        assert_true(!found || fitting_all(&position, found).count == 0);
        ArenaMark mark = arena_mark();
        for (uint32_t moves = 0; moves < 1U << position.move_count; moves++)
            if (!found || __builtin_popcount(moves) < __builtin_popcount(found))
                assert_true(fitting_all(&position, moves).count > 0);
        arena_release(mark);
    }
}

static void costs_equal_brute_force(void **state) {
    for (int round = 0; round < 40; round++) {
        Game game = random_game(pick_board(20), 4);
        Position position = position_in(&game, game.move_count);
        MoveReview reviews[TRIES_MAX];
        assert_int_equal(review_moves(&position, &QUIET, reviews), SOLVED);
        for (size_t i = 0; i < game.move_count; i++) {
            Codes before = fitting_all(&position, (1U << i) - 1);
            double best = (double)plain_total(game.board, STRATEGY_OPTIMAL, before, NULL);
            double played =
                (double)plain_total(game.board, STRATEGY_OPTIMAL, before, &game.moves[i].guess);
            assert_int_equal(reviews[i].before, before.count);
            assert_true(reviews[i].cost_known);
            assert_true(fabs(reviews[i].cost -
                             fmin(fmax(played - best, 0) / (double)before.count, 1)) < 1e-9);
        }
    }
}

static void hints_win_on_any_board(void **state) {
    for (int round = 0; round < 12; round++) {
        Game game = random_game(pick_board(2000000), 0);
        while (game.state == GAME_OPEN) {
            Position position = position_in(&game, game.move_count);
            Advice advice;
            assert_int_equal(advice_for(&position, STRATEGY_STRONGEST, &QUIET, &advice), SOLVED);
            assert_false(game.board.unique && code_repeats(advice.guess));
            assert_int_equal(game_guess(&game, advice.guess, 0).kind, RULING_OK);
        }
        assert_int_equal(game.state, GAME_WON);
    }
}

static void the_largest_board_is_counted_exactly(void **state) {
    Position position = {.board = board_of("8x10"), .digits = ALL_DIGITS, .move_count = 1};
    position.moves[0] = (Move){.guess = code_of("00000000"), .clue = {.exact = 1}};
    Advice advice;
    assert_int_equal(advice_for(&position, STRATEGY_STRONGEST, &QUIET, &advice), SOLVED);
    assert_int_equal(advice.candidates, 8 * 4782969); /* a place for the 0, and 9^7 */
    assert_true(advice.estimated);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(counts_are_exact_and_hold_the_secret),
        TEST(a_contradiction_is_a_smallest_one),
        TEST(costs_equal_brute_force),
        TEST(hints_win_on_any_board),
        TEST(the_largest_board_is_counted_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
