#include "unit/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/solver.h"

static Proof proof;

static void prove(const Position *position) {
    assert_int_equal(proof_for(position, &(Progress){0}, &proof), SOLVED);
}

static void add_move(Position *position, Code secret, Code guess) {
    position->moves[position->move_count++] =
        (Move){.guess = guess, .clue = clue_for(secret, guess, position->board.positional)};
}

static bool holds(Fact fact, Code code) {
    if (fact.of_peg)
        return fact.digits >> code.digit[fact.subject] & 1;
    int copies = 0;
    for (size_t peg = 0; peg < code.length; peg++)
        copies += code.digit[peg] == fact.subject;
    return copies >= fact.least && copies <= fact.most;
}

static bool fits(const Position *position, uint32_t moves, Code code) {
    for (size_t i = 0; i < position->move_count; i++)
        if (moves >> i & 1 &&
            !clue_equal(clue_for(code, position->moves[i].guess, position->board.positional),
                        position->moves[i].clue))
            return false;
    return true;
}

/* Whether the code has all the inference's facts, which it must if it fits the inference's clues.
 */
static bool survives(const Position *position, const Inference *inference, Code code) {
    bool all = true;
    for (size_t i = 0; i < inference->fact_count; i++)
        all = all && holds(inference->facts[i], code);
    assert_true(inference->fact_count > 0);
    assert_true(all || !fits(position, inference->moves, code));
    return all;
}

static void check_supposition(const Position *position, const Step *step, Code code) {
    bool alive = step->inference.technique == TECHNIQUE_SUPPOSE && holds(step->supposed, code);
    for (size_t i = 0; alive && i < step->chain_length; i++)
        alive = survives(position, &step->chain[i], code);
    assert_false(alive &&
                 fits(position, step->broken_move ? 1U << (step->broken_move - 1) : 0, code));
}

static bool all_hold(const Grounds *grounds, Code code) {
    bool all = true;
    for (size_t i = 0; i < grounds->given_count; i++) {
        Fact fact = grounds->givens[i];
        all = all && (fact.ruled_out ? !(fact.ruled_out >> code.digit[fact.subject] & 1)
                                     : holds(fact, code));
    }
    return all;
}

/* What a reader is told must be enough, with nothing else that the proof has found. */
static void check_grounds(const Position *position, const Inference *inference,
                          const Grounds *grounds, Code code) {
    if (!all_hold(grounds, code) || !fits(position, inference->moves, code))
        return;
    for (size_t i = 0; i < inference->fact_count; i++) {
        Fact fact = inference->facts[i];
        if (!fact.of_peg && fact.least == fact.most &&
            inference->technique != TECHNIQUE_PLACED_MARKS && fact.most < code.length)
            fact.least = 0; /* which was known before */
        assert_true(all_hold(&(Grounds){.given_count = 1, .givens = {fact}}, code));
    }
}

static void check_step_grounds(const Position *position, const Step *step,
                               const StepGrounds *grounds, Code code) {
    if (step->inference.technique < TECHNIQUE_SUPPOSE)
        check_grounds(position, &step->inference, &grounds->grounds, code);
    if (step->inference.technique != TECHNIQUE_SUPPOSE)
        return;
    for (size_t i = 0; i < step->chain_length; i++)
        check_grounds(position, &step->chain[i], &grounds->chain[i], code);
    assert_false(all_hold(&grounds->of_failure, code) &&
                 fits(position, step->broken_move ? 1U << (step->broken_move - 1) : 0, code));
}

/* Takes every code through the proof, and returns how many come out. */
static uint32_t check_by_brute_force(const Position *position) {
    static StepGrounds grounds[STEPS_MAX];
    proof_grounds(position, &proof, proof.step_count, grounds);
    Digits may_be[PEGS_MAX] = {0};
    uint32_t left = 0;
    for (uint32_t index = 0; index < board_secret_count(position->board); index++) {
        Code code = code_at(position->board, position->digits, index);
        for (size_t i = 0; i < proof.step_count; i++)
            check_step_grounds(position, &proof.steps[i], &grounds[i], code);
        for (size_t peg = 0; peg < code.length && position_allows(position, code); peg++)
            may_be[peg] |= 1 << code.digit[peg];
        bool alive = true;
        for (size_t i = 0; alive && i < proof.step_count; i++) {
            check_supposition(position, &proof.steps[i], code);
            alive = survives(position, &proof.steps[i].inference, code);
        }
        left += alive;
    }
    assert_memory_equal(may_be, proof.may_be, sizeof may_be);
    return left;
}

static void each_fact_follows_from_its_clues_and_the_facts_before(void **state) {
    size_t uses[TECHNIQUE_COUNT] = {0};
    int partial = 0;
    for (int round = 0; round < 400; round++) {
        Board board = pick_board(5000);
        Position position = {.board = board, .digits = digits_standard(board.colours)};
        Code secret = pick_secret(board);
        for (uint32_t moves = pick(8); moves > 0; moves--)
            add_move(&position, secret, pick_code(board));
        prove(&position);
        uint32_t left = check_by_brute_force(&position);
        assert_true(left >= proof.candidates);
        assert_int_equal(proof.code.length > 0, proof.candidates == 1);
        partial += proof.is_partial;
        assert_true(proof.candidates > 1 || (left == 1 && code_equal(proof.code, secret)));
        for (size_t i = 0; i < proof.step_count; i++)
            uses[proof.steps[i].inference.technique]++;
    }
    printf("Of 400: %d stop short of all that the clues show\n", partial);
    assert_true(partial < 20);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        assert_true(uses[technique] > 0);
}

static void what_a_guess_overlooks_follows_from_the_clues_that_are_named(void **state) {
    int found = 0;
    for (int round = 0; round < 300; round++) {
        Board board = pick_board(3000);
        Position position = {.board = board, .digits = digits_standard(board.colours)};
        Code secret = pick_secret(board);
        for (uint32_t moves = pick(4); moves > 0; moves--)
            add_move(&position, secret, pick_code(board));
        Code guess = pick_secret(board);
        Inference against = proof_against(&position, guess);
        found += against.fact_count;
        assert_true(!against.fact_count || !holds(against.facts[0], guess));
        for (uint32_t i = 0; against.fact_count && i < board_secret_count(board); i++)
            survives(&position, &against, code_at(board, position.digits, i));
    }
    assert_true(found > 100);
}

/* As people play: mostly a code that fits, and now and then any. It stops when one code is left. */
static Position play_until_certain(Board board, int most_moves) {
    Position position = {.board = board, .digits = digits_standard(board.colours)};
    Code secret = pick_secret(board);
    uint32_t count = board_secret_count(board);
    while (count > 1 && position.move_count < most_moves) {
        Code guess = pick_code(board);
        if (pick(4))
            census_count(&position, &(Progress){0}, &count, pick(count), 1, &guess);
        if (!code_equal(guess, secret))
            add_move(&position, secret, guess);
        census_count(&position, &(Progress){0}, &count, 0, 0, NULL);
    }
    return position;
}

static void proofs_on_classic_are_short_and_need_few_clues_at_once(void **state) {
    enum { GAMES = 300 };
    int with_two_clues = 0;
    int with_ten_steps = 0;
    int with_cases = 0;
    for (int game = 0; game < GAMES; game++) {
        Position position = play_until_certain(board_default(), TRIES_MAX);
        prove(&position);
        assert_int_equal(check_by_brute_force(&position), 1);
        int clues = 0;
        int cases = 0;
        for (size_t i = 0; i < proof.step_count; i++) {
            clues = MAX(clues, __builtin_popcount(proof.steps[i].inference.moves));
            cases += proof.steps[i].inference.technique == TECHNIQUE_CASES;
        }
        with_two_clues += clues <= 2;
        with_ten_steps += proof.step_count <= 10;
        with_cases += cases > 0;
    }
    printf("Of %d: %d with two clues at most, %d with ten steps at most, %d with cases\n", GAMES,
           with_two_clues, with_ten_steps, with_cases);
    assert_true(with_two_clues >= GAMES * 97 / 100);
    assert_true(with_ten_steps > GAMES / 2);
    assert_true(with_cases <= GAMES * 5 / 100);
}

static void the_largest_board_ends_at_the_code_or_says_that_it_stopped(void **state) {
    Board board = board_of("8x10/30");
    Position position = {.board = board, .digits = digits_standard(board.colours)};
    Code secret = pick_secret(board);
    while (position.move_count < 14)
        add_move(&position, secret, pick_code(board));
    prove(&position);
    assert_int_equal(proof.candidates, 1);
    assert_true(proof.is_partial != code_equal(proof.code, secret));
    for (size_t i = 0; i < proof.step_count; i++)
        assert_true(survives(&position, &proof.steps[i].inference, secret));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_fact_follows_from_its_clues_and_the_facts_before),
        TEST(what_a_guess_overlooks_follows_from_the_clues_that_are_named),
        TEST(proofs_on_classic_are_short_and_need_few_clues_at_once),
        TEST(the_largest_board_ends_at_the_code_or_says_that_it_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
