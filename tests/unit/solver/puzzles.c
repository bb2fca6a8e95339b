#include "mastermind/engine.h"
#include "mastermind/solver.h"
#include "unit/support.h"

static Proof proof;

static uint32_t count_fitting(const Position *position) {
    uint32_t count = 0;
    census_count(position, &(Progress){0}, &count, 0, 0, NULL);
    return count;
}

static Puzzle make(Board board, uint8_t level, uint64_t seed) {
    Puzzle puzzle;
    assert_int_equal(puzzle_make(board, level, seed, &(Progress){0}, &puzzle), SOLVED);
    assert_int_equal(proof_for(&puzzle.position, &(Progress){0}, &proof), SOLVED);
    return puzzle;
}

static int count_steps(Technique from) {
    int count = 0;
    for (size_t i = 0; i < proof.step_count; i++)
        count += proof.steps[i].inference.technique >= from;
    return count;
}

static void another_code_is_found_just_when_two_codes_fit(void **state) {
    int alone = 0;
    for (int round = 0; round < 1500; round++) {
        Board board = pick_board(20000);
        Position position = {.board = board, .digits = digits_standard(board.colours)};
        Code secret = pick_secret(board);
        for (uint32_t moves = pick(8); moves > 0; moves--) {
            Code guess = pick_code(board);
            position.moves[position.move_count++] =
                (Move){.guess = guess, .clue = clue_for(secret, guess, board.positional)};
        }
        assert_int_equal(puzzle_has_other_code(&position, secret), count_fitting(&position) > 1);
        alone += count_fitting(&position) == 1;
    }
    assert_in_range(alone, 300, 1200);
}

static void one_code_fits_and_no_clue_is_spare(void **state) {
    for (uint64_t round = 0; round < 30; round++) {
        Puzzle puzzle = make(pick_board(50000), (uint8_t)(1 + pick(PUZZLE_LEVEL_MAX)), round);
        assert_int_equal(proof.candidates, 1);
        assert_true(code_equal(proof.code, puzzle.secret));
        assert_int_equal(puzzle_level_of(&proof), puzzle.level);
        for (size_t i = 0; i < puzzle.position.move_count; i++) {
            Position without = puzzle.position;
            assert_false(code_equal(without.moves[i].guess, puzzle.secret));
            without.moves[i] = without.moves[--without.move_count];
            assert_true(count_fitting(&without) > 1);
        }
    }
}

static void the_usual_boards_have_every_level(void **state) {
    const char *const boards[] = {"3x5", "classic", "bulls", "super"};
    for (size_t i = 0; i < COUNT(boards) * 3; i++) {
        for (int level = 1; level <= PUZZLE_LEVEL_MAX; level++) {
            assert_int_equal(make(board_of(boards[i / 3]), level, i).level, level);
            assert_int_equal(count_steps(TECHNIQUE_CASES), 0);
            assert_true(level > 1 ||
                        (proof.step_count <= 5 && !count_steps(TECHNIQUE_NO_MISPLACED)));
            assert_true(level > 2 || !count_steps(TECHNIQUE_SUPPOSE));
            assert_true(level < 5 || count_steps(TECHNIQUE_SUPPOSE) >= 2);
        }
    }
}

static void a_board_without_the_level_gives_the_nearest(void **state) {
    assert_int_equal(make(board_of("2x2"), 5, 1).level, 1);
    assert_in_range(make(board_of("8x10"), 1, 1).level, 1, 3);
    assert_int_equal(proof.code.length, 8);
}

static void work_that_is_stopped_gives_no_puzzle(void **state) {
    atomic_bool stop = true;
    assert_int_equal(puzzle_make(board_default(), 3, 1, &(Progress){.stop = &stop}, &(Puzzle){0}),
                     SOLVE_INTERRUPTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(another_code_is_found_just_when_two_codes_fit),
        TEST(one_code_fits_and_no_clue_is_spare),
        TEST(the_usual_boards_have_every_level),
        TEST(a_board_without_the_level_gives_the_nearest),
        TEST(work_that_is_stopped_gives_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
