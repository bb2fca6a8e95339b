#include "mastermind/base.h"
#include "mastermind/solver.h"
#include "plain_solver.h"
#include "solver/kernels/kernel.h"
#include "unit/support.h"

static StrategyResult play(Board board, Strategy strategy, const char *first, unsigned threads) {
    Code code = first ? code_of(first) : (Code){0};
    StrategyResult result;
    assert_int_equal(
        strategy_play(&(StrategyRequest){board, strategy, first ? &code : NULL, threads, 0, 0},
                      &(Progress){0}, &result),
        SOLVED);
    return result;
}

/* The totals of Serkan Gur's table, and of mikemag's, widmaN's and supermastermind's programs. */
static void totals_are_the_published_ones(void **state) {
    const struct {
        const char *board;
        const char *first;
        Strategy strategy;
        int total;
        int worst;
    } rows[] = {{"4x6", "1111", STRATEGY_SIMPLE, 7471, 9},
                {"4x6", "1122", STRATEGY_KNUTH, 5801, 5},
                {"4x6", "1123", STRATEGY_EXPECTED, 5696, 6},
                {"4x6", "1123", STRATEGY_PARTS, 5668, 6},
                {"5x8", "11223", STRATEGY_KNUTH, 183775, 7},
                {"5x8", "11223", STRATEGY_PARTS, 181834, 8},
                {"bulls", "0123", STRATEGY_EXPECTED, 26551, 7},
                {"bulls", "0123", STRATEGY_PARTS, 26751, 8},
                {"bulls", "0123", STRATEGY_KNUTH, 27139, 7},
                {"easy", "1234", STRATEGY_KNUTH, 4276, 4},
                {"5x6", "11234", STRATEGY_KNUTH, 37965, 6},
                {"6x4", "111223", STRATEGY_EXPECTED, 17579, 6},
                {"4x6", NULL, STRATEGY_OPTIMAL, 5625, 0},
                {"4x6+hard", NULL, STRATEGY_OPTIMAL, 5660, 0},
                {"4x4", NULL, STRATEGY_OPTIMAL, 905, 0},
                {"3x6", NULL, STRATEGY_OPTIMAL, 854, 0},
                {"2x9", NULL, STRATEGY_OPTIMAL, 388, 0},
                {"5x3", NULL, STRATEGY_OPTIMAL, 816, 0}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        StrategyResult result = play(board_of(rows[i].board), rows[i].strategy, rows[i].first, 2);
        assert_int_equal(result.total, rows[i].total);
        assert_true(!rows[i].worst || rows[i].worst == (int)result.worst);
        strategy_tree_free(&result.tree);
    }
}

static void check_every_choice(Board board, Strategy strategy, Codes candidates, const Tree *tree) {
    assert_int_equal(tree->candidates, candidates.count);
    assert_string_equal(code_text(tree->guess).text,
                        code_text(plain_choice(board, strategy, candidates)).text);
    for (size_t i = 0; i < tree->branch_count; i++)
        check_every_choice(
            board, strategy,
            fitting(board, candidates, &(Move){tree->guess, tree->branches[i].clue, 0}),
            &tree->branches[i]);
}

static void symmetry_and_sifting_never_change_a_choice(void **state) {
    for (int round = 0; round < 60; round++) {
        ArenaMark mark = arena_mark();
        Board board = pick_board(730);
        Strategy strategy = round % STRATEGY_OPTIMAL;
        StrategyResult result = play(board, strategy, NULL, 1);
        check_every_choice(board, strategy, all_secrets_of(board), &result.tree);
        strategy_tree_free(&result.tree);
        arena_release(mark);
    }
}

static void optimal_totals_equal_brute_force(void **state) {
    const char *boards[] = {"2x2",
                            "2x3",
                            "2x4",
                            "3x2",
                            "4x2",
                            "3x3",
                            "2x4+unique",
                            "2x5+unique",
                            "3x3+unique",
                            "3x4+unique",
                            "2x4+positional",
                            "3x3+positional",
                            "3x3+hard",
                            "2x5+hard",
                            "4x4+unique+hard",
                            "3x4+unique+positional+hard"};
    for (size_t i = 0; i < COUNT(boards); i++) {
        Board board = board_of(boards[i]);
        StrategyResult result = play(board, STRATEGY_OPTIMAL, NULL, 1);
        assert_int_equal(result.total,
                         plain_total(board, STRATEGY_OPTIMAL, all_secrets_of(board), NULL));
        strategy_tree_free(&result.tree);
    }
}

static void check_same_tree(const Tree *a, const Tree *b) {
    assert_true(code_equal(a->guess, b->guess));
    assert_int_equal(a->branch_count, b->branch_count);
    for (size_t i = 0; i < a->branch_count; i++)
        check_same_tree(&a->branches[i], &b->branches[i]);
}

/* Against the processor's own kernel, on one thread. */
static void check_same_trees(const Kernel *kernel, uint8_t threads) {
    for (Strategy strategy = STRATEGY_KNUTH; strategy < STRATEGY_COUNT; strategy++) {
        Board board = board_of(strategy == STRATEGY_OPTIMAL ? "4x5" : "5x5");
        kernel_choose(kernel);
        StrategyResult other = play(board, strategy, NULL, threads);
        kernel_choose(NULL);
        StrategyResult usual = play(board, strategy, NULL, 1);
        check_same_tree(&other.tree, &usual.tree);
        strategy_tree_free(&other.tree);
        strategy_tree_free(&usual.tree);
    }
}

static void trees_do_not_depend_on_the_kernel(void **state) {
    check_same_trees(&PORTABLE_KERNEL, 1);
}

static void trees_do_not_depend_on_threads(void **state) {
    check_same_trees(NULL, 5);
}

static void a_narrow_search_beats_every_heuristic(void **state) {
    StrategyResult result;
    StrategyRequest request = {
        .board = board_of("classic"), .strategy = STRATEGY_OPTIMAL, .breadth = 4};
    assert_int_equal(strategy_play(&request, &(Progress){0}, &result), SOLVED);
    assert_in_range(result.total, 5625, 5667);
    strategy_tree_free(&result.tree);
}

static void work_stops_when_asked(void **state) {
    atomic_bool stop = true;
    StrategyResult result;
    StrategyRequest request = {
        .board = board_of("bulls"), .strategy = STRATEGY_OPTIMAL, .threads = 2};
    assert_int_equal(strategy_play(&request, &(Progress){.stop = &stop}, &result),
                     SOLVE_INTERRUPTED);
    strategy_tree_free(&result.tree);
}

int main(int argc, char **argv) {
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    const struct CMUnitTest tests[] = {
        TEST(totals_are_the_published_ones),
        TEST(symmetry_and_sifting_never_change_a_choice),
        TEST(optimal_totals_equal_brute_force),
        TEST(trees_do_not_depend_on_the_kernel),
        TEST(trees_do_not_depend_on_threads),
        TEST(a_narrow_search_beats_every_heuristic),
        TEST(work_stops_when_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
