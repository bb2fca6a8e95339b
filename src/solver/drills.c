/* The questions of a drill: one good guess, and two that a player with some habit might play. */
#include <stdlib.h>

#include "solver/internal.h"

enum { SAMPLE_SIZE = 2000, RIGHT_CHOICES_TRIED = 20, WRONG_CHOICES_TRIED = 200 };

/* A wrong choice leaves at least so many times the codes that the right one does. */
static const double CLEARLY_WORSE = 1.5;

typedef struct {
    const Position *position;
    Model model;
    Entries sample; /* of the codes that fit */
    uint32_t count; /* of all of them */
    Split *split;
    uint64_t random;
} Setter;

static Setter setter_begin(const Position *position, uint64_t seed) {
    Setter setter = {.position = position,
                     .model = model_for(position->board, position->digits),
                     .split = memory_allocate(1, sizeof(Split)),
                     .random = scramble(seed)};
    setter.sample = candidates_list(&setter.model, position, SAMPLE_SIZE, &setter.count);
    return setter;
}

static void setter_end(Setter *setter) {
    free(setter->sample.items);
    free(setter->split);
}

static double codes_left_by(const Setter *setter, Code guess) {
    split_count(setter->split, &setter->model, setter->sample, model_pack(&setter->model, guess));
    double left = 0;
    for (size_t i = 0; i < setter->split->count; i++) {
        double share = setter->split->sizes[setter->split->clues[i]] / (double)setter->sample.count;
        left += share * share * setter->count;
    }
    return left;
}

double drill_codes_left_by(const Position *position, Code guess) {
    Setter setter = setter_begin(position, 0);
    double left = codes_left_by(&setter, guess);
    setter_end(&setter);
    return left;
}

bool drill_asks_what_fits(Habit habit) {
    return habit != HABIT_WEAK_OPENING && habit != HABIT_CHANGING_TOO_LITTLE &&
           habit != HABIT_WEAK_TESTS;
}

static Code draw_fitting_code(Setter *setter) {
    uint32_t drawn = scramble_below(&setter->random, (uint32_t)setter->sample.count);
    return model_unpack(&setter->model, setter->sample.items[drawn].code);
}

static Code right_choice(Setter *setter) {
    Code best = draw_fitting_code(setter);
    for (int i = 1; i < RIGHT_CHOICES_TRIED; i++) {
        Code other = draw_fitting_code(setter);
        if (codes_left_by(setter, other) < codes_left_by(setter, best))
            best = other;
    }
    return best;
}

/* Something that a player with the habit might play: a near miss, or for an opening one of few
 * colours. */
static Code draw_tempting_guess(Setter *setter, Habit habit) {
    const Position *position = setter->position;
    Code guess = draw_fitting_code(setter);
    uint32_t peg = scramble_below(&setter->random, guess.length);
    if (habit == HABIT_WEAK_TESTS)
        return guess;
    if (habit == HABIT_WEAK_OPENING) {
        for (size_t each = 0; each < guess.length; each++)
            guess.digit[each] = guess.digit[each == peg ? peg : 0];
        return guess;
    }
    if (habit == HABIT_CHANGING_TOO_LITTLE)
        guess = position->moves[position->move_count - 1].guess;
    uint32_t other = scramble_below(&setter->random, guess.length);
    if (habit != HABIT_CHANGING_TOO_LITTLE && guess.digit[other] != guess.digit[peg] &&
        scramble_below(&setter->random, 2)) {
        uint8_t digit = guess.digit[other];
        guess.digit[other] = guess.digit[peg];
        guess.digit[peg] = digit;
    } else {
        guess.digit[peg] =
            digits_at(position->digits, scramble_below(&setter->random, position->board.colours));
    }
    return guess;
}

static bool is_wrong_choice(const Setter *setter, Habit habit, Code guess, const Code taken[],
                            size_t count) {
    const Position *position = setter->position;
    for (size_t i = 0; i < count; i++)
        if (code_equal(guess, taken[i]))
            return false;
    for (size_t i = 0; i < position->move_count; i++)
        if (code_equal(guess, position->moves[i].guess))
            return false;
    if (!drill_asks_what_fits(habit) &&
        codes_left_by(setter, guess) < CLEARLY_WORSE * codes_left_by(setter, taken[0]))
        return false;
    return habits_of_guess(position, guess) >> habit & 1;
}

bool drill_question_from(const Position *position, Habit habit, Code played, uint64_t seed,
                         DrillQuestion *question) {
    if ((habit == HABIT_WEAK_OPENING) != (position->move_count == 0))
        return false;
    /* Whoever gives up could not find a code that fits. */
    habit = habit == HABIT_GIVING_UP ? HABIT_IGNORING_A_CLUE : habit;
    Setter setter = setter_begin(position, seed);
    *question = (DrillQuestion){.position = *position, .choices = {right_choice(&setter)}};
    size_t count = 1;
    for (int i = 0; i < WRONG_CHOICES_TRIED && count < DRILL_CHOICE_COUNT; i++) {
        Code guess = !i && played.length ? played : draw_tempting_guess(&setter, habit);
        if (is_wrong_choice(&setter, habit, guess, question->choices, count))
            question->choices[count++] = guess;
    }
    question->right = (uint8_t)scramble_below(&setter.random, DRILL_CHOICE_COUNT);
    Code right = question->choices[0];
    question->choices[0] = question->choices[question->right];
    question->choices[question->right] = right;
    setter_end(&setter);
    return count == DRILL_CHOICE_COUNT;
}

/* Each try is a short game of guesses that fit. Most of them make a question. */
DrillQuestion drill_question_made_up(Habit habit, uint64_t seed) {
    Board board = board_default();
    DrillQuestion question;
    for (uint64_t random = scramble(seed);;) {
        Position position = {.board = board, .digits = digits_standard(board.colours)};
        Code secret =
            code_at(board, position.digits, scramble_below(&random, board_secret_count(board)));
        uint32_t moves = habit == HABIT_MISSING_A_CERTAIN_CODE ? 4 : 2 + scramble_below(&random, 2);
        bool is_won = false;
        while (habit != HABIT_WEAK_OPENING && position.move_count < moves && !is_won) {
            Setter setter = setter_begin(&position, random++);
            Code guess = draw_fitting_code(&setter);
            setter_end(&setter);
            position.moves[position.move_count++] =
                (Move){.guess = guess, .clue = clue_for(secret, guess, false)};
            is_won = code_equal(guess, secret);
        }
        if (!is_won && drill_question_from(&position, habit, (Code){0}, random++, &question))
            return question;
    }
}
