/* The computer as a rival, from one that forgets clues as a beginner does to a perfect one. */
#include "solver/internal.h"

/* The levels that guess any code that fits: how many in a hundred of the clues before the last they
 * bear in mind. The two levels above them look ahead. */
static const uint32_t RECALL[] = {[1] = 25, [2] = 60, [3] = 100};

static bool was_guessed(const Position *position, Code code) {
    for (size_t i = 0; i < position->move_count; i++)
        if (code_equal(position->moves[i].guess, code))
            return true;
    return false;
}

static Position as_recalled(const Position *position, uint32_t recall, uint64_t *random) {
    Position recalled = *position;
    recalled.move_count = 0;
    for (size_t i = 0; i < position->move_count; i++)
        if (position->board.hard || i + 1 == position->move_count ||
            scramble_below(random, 100) < recall)
            recalled.moves[recalled.move_count++] = position->moves[i];
    return recalled;
}

/* The secret fits and has not been guessed, so the drawing ends. */
static SolveResult guess_what_fits(const Position *position, uint32_t recall, uint64_t random,
                                   const Progress *progress, Code *guess) {
    Model model = model_for(position->board, position->digits);
    Position recalled = as_recalled(position, recall, &random);
    Candidates candidates;
    bool found = candidates_find(&model, &recalled, progress, &candidates);
    for (bool drawing = found; drawing; drawing = was_guessed(position, *guess)) {
        uint32_t drawn = scramble_below(&random, (uint32_t)candidates.kept.count);
        *guess = model_unpack(&model, candidates.kept.items[drawn].code);
    }
    candidates_free(&candidates);
    return found ? SOLVED : SOLVE_INTERRUPTED;
}

/* A strategy always answers the same clues alike. So it plays a game with the pegs shuffled and the
 * digits renamed, which is just as hard. A positional clue's marks go left to right, so there the
 * pegs stay in place. */
typedef struct {
    uint8_t peg[PEGS_MAX];
    uint8_t digit[COLOURS_MAX];
} Disguise;

static Disguise draw_disguise(const Position *position, uint64_t random) {
    Disguise disguise = {0};
    Digits pegs_left = (Digits)((1U << position->board.pegs) - 1);
    for (size_t peg = 0; peg < position->board.pegs; peg++) {
        uint32_t drawn =
            position->board.positional ? 0 : scramble_below(&random, digits_count(pegs_left));
        disguise.peg[peg] = digits_at(pegs_left, drawn);
        pegs_left &= (Digits) ~(1U << disguise.peg[peg]);
    }
    Digits digits_left = position->digits;
    for (uint32_t i = 0; i < position->board.colours; i++) {
        uint8_t drawn = digits_at(digits_left, scramble_below(&random, digits_count(digits_left)));
        disguise.digit[digits_at(position->digits, i)] = drawn;
        digits_left &= (Digits) ~(1U << drawn);
    }
    return disguise;
}

static Disguise undoing(Disguise disguise, const Position *position) {
    Disguise opposite = {0};
    for (size_t peg = 0; peg < position->board.pegs; peg++)
        opposite.peg[disguise.peg[peg]] = (uint8_t)peg;
    for (uint32_t i = 0; i < position->board.colours; i++)
        opposite.digit[disguise.digit[digits_at(position->digits, i)]] =
            digits_at(position->digits, i);
    return opposite;
}

static Code disguised(Code code, Disguise disguise) {
    Code changed = {.length = code.length};
    for (size_t peg = 0; peg < code.length; peg++)
        changed.digit[disguise.peg[peg]] = disguise.digit[code.digit[peg]];
    return changed;
}

SolveResult rival_guess(const Position *position, uint8_t level, uint64_t seed,
                        const Progress *progress, Code *guess) {
    if (level < COUNT(RECALL))
        return guess_what_fits(position, RECALL[level],
                               scramble(scramble(seed) + position->move_count), progress, guess);

    Disguise disguise = draw_disguise(position, scramble(seed));
    Position seen = *position;
    for (size_t i = 0; i < seen.move_count; i++)
        seen.moves[i].guess = disguised(seen.moves[i].guess, disguise);
    Advice advice = {0};
    SolveResult result = advice_for(
        &seen, level == RIVAL_LEVEL_MAX ? STRATEGY_STRONGEST : STRATEGY_KNUTH, progress, &advice);
    *guess = disguised(advice.guess, undoing(disguise, position));
    return result;
}
