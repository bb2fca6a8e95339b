/* Habits. A move that is not sound is put down to each habit that it looks
 * like. The habit that has cost the most is then named. */
#include "solver/model.h"

const char *const HABIT_NAMES[HABIT_COUNT] = {[HABIT_WEAK_OPENING] = "weak_opening",
                                              [HABIT_MISSING_A_CERTAIN_CODE] = "missed_code",
                                              [HABIT_TESTING_A_COLOUR_THAT_IS_OUT] =
                                                  "ruled_out_colour",
                                              [HABIT_CHANGING_TOO_LITTLE] = "changed_too_little",
                                              [HABIT_CHANGING_TOO_MUCH] = "changed_too_much",
                                              [HABIT_IGNORING_A_CLUE] = "ignored_clue",
                                              [HABIT_WEAK_TESTS] = "weak_test",
                                              [HABIT_GIVING_UP] = "gave_up"};

/* ---- What one guess looks like ---- */

static bool one_code_fits(const Position *position) {
    Code first;
    int64_t work = 0;
    fitting_other(position, (Code){0}, &first, &work);
    return !puzzle_has_other_code(position, first);
}

uint32_t habits_of_guess(const Position *before, Code guess) {
    if (!before->move_count)
        return 1U << HABIT_WEAK_OPENING;
    const Move *last = &before->moves[before->move_count - 1];
    Clue kept = clue_for(last->guess, guess, false);
    uint32_t habits = kept.exact + 1 >= guess.length ? 1U << HABIT_CHANGING_TOO_LITTLE : 0;
    if (!move_first_against(before->moves, before->move_count, guess, before->board.positional))
        return habits ? habits : 1U << HABIT_WEAK_TESTS;
    habits |= 1U << HABIT_IGNORING_A_CLUE;
    if (one_code_fits(before))
        habits |= 1U << HABIT_MISSING_A_CERTAIN_CODE;
    if (proof_digits_out(before) & code_digits(guess))
        habits |= 1U << HABIT_TESTING_A_COLOUR_THAT_IS_OUT;
    bool keeps_too_few = kept.exact < last->clue.exact ||
                         kept.exact + kept.misplaced < last->clue.exact + last->clue.misplaced;
    if ((keeps_too_few && 2 * kept.exact < guess.length) ||
        (!kept.exact && !move_allows(last, guess, before->board.positional) &&
         last->clue.misplaced))
        habits |= 1U << HABIT_CHANGING_TOO_MUCH;
    return habits;
}

/* ---- Diagnosis ---- */

/* It outweighs an inaccuracy, and a blunder outweighs it. */
static const double LOSS_OF_GIVING_UP = 0.5;

/* A habit is more than a slip if it shows in so many games, and costs so much in each on average.
 */
enum { HABIT_GAMES_MIN = 2, TREND_GAMES_MIN = 6 };
static const double HABIT_LOSS_MIN = 0.1;

GameHabits habits_of_game(const Game *game, const double losses[], uint8_t first) {
    GameHabits found = {0};
    for (uint8_t move = first; move < game->move_count; move++) {
        if (losses[move] < SOUND_LOSS_LIMIT)
            continue;
        Position before = position_in(game, move);
        uint32_t habits = habits_of_guess(&before, game->moves[move].guess);
        found.losses[move] = losses[move];
        for (Habit habit = 0; habit < HABIT_COUNT; habit++)
            found.moves[habit] |= (habits >> habit & 1) << move;
    }
    if (game->state == GAME_RESIGNED && game->move_count > first) {
        found.moves[HABIT_GIVING_UP] = 1U << game->move_count;
        found.losses[game->move_count] = LOSS_OF_GIVING_UP;
    }
    return found;
}

static double loss_to(Habit habit, const GameHabits games[], size_t count) {
    double loss = 0;
    for (const GameHabits *game = games; game < games + count; game++)
        for (size_t move = 0; move < COUNT(game->losses); move++)
            loss += game->moves[habit] >> move & 1 ? game->losses[move] : 0;
    return loss;
}

/* How many of the moves that ignore a clue show this habit too. */
static int ignoring_moves(Habit habit, const GameHabits games[], size_t count) {
    int moves = 0;
    for (size_t i = 0; i < count; i++)
        moves += __builtin_popcount(games[i].moves[habit] & games[i].moves[HABIT_IGNORING_A_CLUE]);
    return moves;
}

/* Several habits are ways to ignore a clue, so that always costs at least as much as they do. It
 * gives way to one of them that explains more than two thirds of its moves. */
static Habit costliest_habit(const GameHabits games[], size_t count) {
    Habit costliest = HABIT_NONE;
    for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++)
        if (loss_to(habit, games, count) > loss_to(costliest, games, count))
            costliest = habit;
    int ignoring = ignoring_moves(HABIT_IGNORING_A_CLUE, games, count);
    int most = 2 * ignoring / 3;
    Habit named = costliest;
    for (Habit habit = HABIT_NONE + 1;
         habit < HABIT_IGNORING_A_CLUE && costliest == HABIT_IGNORING_A_CLUE; habit++) {
        if (ignoring_moves(habit, games, count) > most) {
            most = ignoring_moves(habit, games, count);
            named = habit;
        }
    }
    /* If a colour that is out is in every one of several misses, it is their cause. */
    if (named == HABIT_MISSING_A_CERTAIN_CODE && ignoring > 1 &&
        ignoring_moves(HABIT_TESTING_A_COLOUR_THAT_IS_OUT, games, count) == ignoring)
        return HABIT_TESTING_A_COLOUR_THAT_IS_OUT;
    return named;
}

Habit habits_diagnose_game(const GameHabits *game) {
    return costliest_habit(game, 1);
}

uint8_t habits_costliest_move(const GameHabits *game, Habit habit) {
    uint8_t costliest = 0;
    for (uint8_t move = 0; move <= (uint8_t)TRIES_MAX; move++)
        if (game->moves[habit] >> move & 1 &&
            (!costliest || game->losses[move] > game->losses[costliest - 1]))
            costliest = move + 1;
    return costliest;
}

static Trend trend_of(Habit habit, const GameHabits games[], size_t count) {
    if (count < TREND_GAMES_MIN)
        return TREND_UNKNOWN;
    size_t half = count / 2;
    double older = loss_to(habit, games, half);
    double newer = loss_to(habit, games + count - half, half);
    if (2 * newer <= older)
        return TREND_FADING;
    return newer >= 2 * older ? TREND_GROWING : TREND_STEADY;
}

PlayerHabit habits_diagnose_player(const GameHabits games[], size_t count) {
    PlayerHabit found = {.habit = costliest_habit(games, count)};
    for (size_t i = 0; i < count; i++)
        found.games += games[i].moves[found.habit] != 0;
    if (found.games < HABIT_GAMES_MIN)
        return (PlayerHabit){0};
    found.loss = loss_to(found.habit, games, count) / (double)count;
    found.trend = trend_of(found.habit, games, count);
    return found.loss < HABIT_LOSS_MIN ? (PlayerHabit){0} : found;
}
