/* Simulated players, each with one habit, to show that the diagnosis is honest. Between their slips
 * they play the coach's own guess. */
#include <stdio.h>

#include "unit/support.h"

#include "mastermind/solver.h"

enum { GAMES = 10 };

static Code hint(const Position *position) {
    Advice advice;
    assert_int_equal(advice_for(position, STRATEGY_STRONGEST, &(Progress){0}, &advice), SOLVED);
    return advice.guess;
}

static Code any_fitting(const Position *position) {
    Code code;
    uint32_t count = census_size(position);
    census_count(position, &(Progress){0}, &count, pick(count), 1, &code);
    return code;
}

static Code with_one_peg(Code code, Digits digits) {
    code.digit[pick(code.length)] = digits_at(digits, pick(digits_count(digits)));
    return code;
}

static Code forgetting_a_clue(Position position) {
    uint32_t forgotten = pick(position.move_count);
    position.moves[forgotten] = position.moves[--position.move_count];
    return any_fitting(&position);
}

static Code sharing_no_peg_with(Board board, Code last) {
    for (;;) {
        Code guess = pick_secret(board);
        if (!clue_for(last, guess, false).exact)
            return guess;
    }
}

static Code slip(Habit habit, const Position *position) {
    Code best = hint(position);
    if (!position->move_count) {
        Code opening = best;
        for (size_t peg = 0; peg < opening.length && habit == HABIT_WEAK_OPENING; peg++)
            opening.digit[peg] = best.digit[0];
        return opening;
    }
    Code last = position->moves[position->move_count - 1].guess;
    bool is_certain = census_size(position) == 1;
    Digits out = proof_digits_out(position);
    switch (habit) {
    case HABIT_MISSING_A_CERTAIN_CODE:
        return is_certain ? with_one_peg(best, position->digits) : best;
    case HABIT_TESTING_A_COLOUR_THAT_IS_OUT:
        return out ? with_one_peg(any_fitting(position), out) : best;
    case HABIT_CHANGING_TOO_LITTLE: return with_one_peg(last, position->digits);
    case HABIT_CHANGING_TOO_MUCH: return sharing_no_peg_with(position->board, last);
    case HABIT_IGNORING_A_CLUE: return forgetting_a_clue(*position);
    case HABIT_WEAK_TESTS: {
        Code worst = any_fitting(position);
        for (int i = 0; i < 8; i++) {
            Code other = any_fitting(position);
            worst = drill_codes_left_by(position, other) > drill_codes_left_by(position, worst)
                        ? other
                        : worst;
        }
        return worst;
    }
    default: return best;
    }
}

/* The habit shows in three moves of five where it can. */
static GameHabits play(Board board, Habit habit) {
    Game game = {
        .board = board, .digits = digits_standard(board.colours), .secret = pick_secret(board)};
    while (game.state == GAME_OPEN) {
        Position position = position_in(&game, game.move_count);
        bool slips = habit && pick(5) < 3;
        if (slips && habit == HABIT_GIVING_UP && game.move_count == 3)
            game_conclude(&game, GAME_RESIGNED);
        else
            game_guess(&game, slips ? slip(habit, &position) : hint(&position), 0);
    }
    Position position = position_in(&game, game.move_count);
    return habits_of_game(&game, luck_in(&position).losses, 0);
}

static int times_named(const char *board, Habit habit, int players) {
    int named = 0;
    for (int player = 0; player < players; player++) {
        GameHabits games[GAMES];
        for (size_t i = 0; i < GAMES; i++)
            games[i] = play(board_of(board), habit);
        named += habits_diagnose_player(games, GAMES).habit == habit;
    }
    printf("%s, %s: %d of %d\n", board, habit ? HABIT_NAMES[habit] : "none", named, players);
    return named;
}

static void a_players_one_habit_is_named_within_ten_games(void **state) {
    enum { PLAYERS = 200 };
    for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++)
        assert_true(times_named("classic", habit, PLAYERS) >= PLAYERS * 9 / 10);
}

static void a_perfect_player_has_none(void **state) {
    assert_int_equal(times_named("classic", HABIT_NONE, 50), 50);
    assert_int_equal(times_named("easy", HABIT_NONE, 20), 20);
    assert_int_equal(times_named("bulls", HABIT_NONE, 10), 10);
    assert_int_equal(times_named("4x6+positional", HABIT_NONE, 5), 5);
}

static void a_habit_that_stops_is_fading(void **state) {
    GameHabits games[GAMES];
    for (size_t i = 0; i < GAMES; i++)
        games[i] = play(board_default(), i < GAMES / 2 ? HABIT_CHANGING_TOO_LITTLE : HABIT_NONE);
    assert_int_equal(habits_diagnose_player(games, GAMES).trend, TREND_FADING);
    assert_int_equal(habits_diagnose_player(games, GAMES / 2).trend, TREND_UNKNOWN);
    assert_int_equal(habits_diagnose_player(games, 1).habit, HABIT_NONE);
}

static void a_question_has_one_right_choice(void **state) {
    for (uint64_t seed = 0; seed < (uint64_t)40 * (HABIT_COUNT - 1); seed++) {
        Habit habit = (Habit)(1 + seed % (HABIT_COUNT - 1));
        DrillQuestion question = drill_question_made_up(habit, seed);
        const Position *position = &question.position;
        Code right = question.choices[question.right];
        assert_true(position_allows(position, right));
        for (size_t i = 0; i < DRILL_CHOICE_COUNT; i++) {
            if (i != question.right && drill_asks_what_fits(habit))
                assert_false(position_allows(position, question.choices[i]));
            else if (i != question.right)
                assert_true(drill_codes_left_by(position, question.choices[i]) >
                            1.4 * drill_codes_left_by(position, right));
        }
    }
}

static void the_coach_finds_no_fault_with_its_own_hints(void **state) {
    static const char *const BOARDS[] = {"classic", "4x6/4", "easy", "bulls/5"};
    int tests = 0;
    for (size_t round = 0; round < 60; round++) {
        Board board = board_of(BOARDS[round % COUNT(BOARDS)]);
        Game game = {
            .board = board, .digits = digits_standard(board.colours), .secret = pick_secret(board)};
        while (game.state == GAME_OPEN) {
            Position before = position_in(&game, game.move_count);
            Code guess = hint(&before);
            game_guess(&game, guess, 0);
            Position after = position_in(&game, game.move_count);
            if (position_allows(&before, guess))
                continue;
            tests++;
            assert_false(position_is_last_try(&before));
            assert_true(luck_in(&after).losses[before.move_count] < SOUND_LOSS_LIMIT);
        }
        Position position = position_in(&game, game.move_count);
        MoveReview reviews[TRIES_MAX];
        review_moves(&position, &(Progress){0}, reviews);
        for (size_t i = 0; i < game.move_count; i++)
            assert_int_equal(reviews[i].verdict, VERDICT_BEST);
    }
    assert_true(tests > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_players_one_habit_is_named_within_ten_games),
        TEST(a_perfect_player_has_none),
        TEST(a_habit_that_stops_is_fading),
        TEST(a_question_has_one_right_choice),
        TEST(the_coach_finds_no_fault_with_its_own_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
