/* Plays every secret through the hints, marking each guess by the engine's rule. */
#include <string.h>

#include "mastermind/base.h"
#include "mastermind/solver.h"
#include "plain_solver.h"
#include "solver/internal.h"
#include "unit/support.h"

static uint64_t total_by_hints(Position *position, Codes candidates, Strategy expected) {
    if (candidates.count <= 2)
        return 2 * candidates.count - 1;
    Advice advice;
    assert_int_equal(advice_for(position, STRATEGY_STRONGEST, &(Progress){0}, &advice), SOLVED);
    assert_int_equal(advice.candidates, candidates.count);
    assert_true(advice.strategy == expected || advice.strategy == STRATEGY_OPTIMAL);
    ArenaMark mark = arena_mark();
    Codes *parts = NULL;
    Clue *clues = NULL;
    uint64_t total = candidates.count;
    for (size_t i = parts_of(position->board, candidates, advice.guess, &parts, &clues); i-- > 0;) {
        position->moves[position->move_count++] = (Move){.guess = advice.guess, .clue = clues[i]};
        total += total_by_hints(position, parts[i], expected);
        position->move_count--;
    }
    arena_release(mark);
    return total;
}

static uint64_t total_on(const char *name, Strategy expected) {
    Board board = board_of(name);
    return total_by_hints(&(Position){.board = board, .digits = digits_standard(board.colours)},
                          all_secrets_of(board), expected);
}

static void hints_are_perfect_where_there_is_a_proven_book(void **state) {
    const struct {
        const char *board;
        uint64_t total;
    } optima[] = {{"classic", 5625}, {"easy", 4211},    {"4x4", 905},  {"5x4/7", 3954},
                  {"6x4", 17281},    {"4x8/30", 20471}, {"5x6", 36721}};
    for (size_t i = 0; i < COUNT(optima); i++)
        assert_int_equal(total_on(optima[i].board, STRATEGY_OPTIMAL), optima[i].total);
}

static void bulls_hints_are_perfect(void **state) {
    assert_int_equal(total_on("bulls", STRATEGY_OPTIMAL), 26274);
}

static void super_hints_take_the_total_in_the_manual(void **state) {
    uint64_t total = total_on("super", STRATEGY_BOOK);
    assert_int_equal(total, 178312);
    assert_non_null(
        strstr(book_for(board_of("super")).text, arena_printf("takes %d guesses", (int)total)));
}

static void a_book_is_followed_under_other_digits(void **state) {
    Position position = {.board = board_of("4x10/7+unique"), .digits = ALL_DIGITS, .move_count = 1};
    position.moves[0] = (Move){.guess = code_of("9517"), .clue = {.misplaced = 1}};
    Advice advice;
    assert_int_equal(advice_for(&position, STRATEGY_STRONGEST, &(Progress){0}, &advice), SOLVED);
    assert_int_equal(advice.strategy, STRATEGY_OPTIMAL);
    assert_int_equal(advice.candidates, 1440);
}

static double cost_of_opening(const char *board, const char *opening) {
    Position position = {.board = board_of(board), .move_count = 1};
    position.digits = digits_standard(position.board.colours);
    Code guess = code_of(opening);
    position.moves[0] = (Move){.guess = guess, .clue = {.exact = guess.length}};
    MoveReview review;
    assert_int_equal(review_moves(&position, &(Progress){0}, &review), SOLVED);
    assert_true(review.cost_known);
    return review.cost * board_secret_count(position.board);
}

static void a_book_knows_the_cost_of_any_opening(void **state) {
    assert_float_equal(cost_of_opening("classic", "5656"), 5702 - 5625, 1e-3);
    assert_float_equal(cost_of_opening("5x6", "36163"), 0, 1e-3);
    assert_true(cost_of_opening("5x6", "44444") > cost_of_opening("5x6", "12345"));

    Code first = code_of("44143");
    StrategyResult result;
    strategy_play(
        &(StrategyRequest){.board = board_of("5x4"), .strategy = STRATEGY_OPTIMAL, .first = &first},
        &(Progress){0}, &result);
    strategy_tree_free(&result.tree);
    assert_float_equal(cost_of_opening("5x4", "44143"), result.total - 3954, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(hints_are_perfect_where_there_is_a_proven_book),
        TEST(bulls_hints_are_perfect),
        TEST(a_book_knows_the_cost_of_any_opening),
        TEST(super_hints_take_the_total_in_the_manual),
        TEST(a_book_is_followed_under_other_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
