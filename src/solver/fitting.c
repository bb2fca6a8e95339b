/* A clue's count of marks depends only on how often each digit comes in the code. So the search
 * first settles that, which leaves few choices, and then places those digits by the exact marks. */
#include "solver/fitting.h"

typedef struct {
    const Position *position;
    Code secret;
    uint8_t in_guess[COLOURS_MAX][TRIES_MAX]; /* how often each digit comes in each guess */
    uint8_t unplaced[COLOURS_MAX];
    Code code;
    int64_t work;
} Hunt;

/* The marks that each move has earned so far. */
typedef struct {
    uint8_t of_move[TRIES_MAX];
} Earned;

static bool can_end_at(int earned, int pegs_left, int wanted) {
    return earned <= wanted && earned + pegs_left >= wanted;
}

static bool add_exact_marks(const Hunt *hunt, uint8_t peg, Earned *exact) {
    const Position *position = hunt->position;
    for (size_t i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        bool is_exact = move->guess.digit[peg] == hunt->code.digit[peg];
        exact->of_move[i] += is_exact;
        if (position->board.positional && is_exact != (move->clue.exact_at >> peg & 1))
            return false;
        if (!can_end_at(exact->of_move[i], position->board.pegs - peg - 1, move->clue.exact))
            return false;
    }
    return true;
}

/* The counts are right by now, but a positional clue also says which pegs are misplaced. */
static bool has_marks_in_place(const Position *position, Code code) {
    return !position->board.positional ||
           !move_first_against(position->moves, position->move_count, code, true);
}

static bool place_digits(Hunt *hunt, uint8_t peg, Earned exact) {
    const Position *position = hunt->position;
    hunt->work++;
    if (peg == position->board.pegs)
        return has_marks_in_place(position, hunt->code) && !code_equal(hunt->code, hunt->secret);
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        Earned with_digit = exact;
        hunt->code.digit[peg] = (uint8_t)digit;
        if (!hunt->unplaced[digit] || !add_exact_marks(hunt, peg, &with_digit))
            continue;
        hunt->unplaced[digit]--;
        if (place_digits(hunt, peg + 1, with_digit))
            return true;
        hunt->unplaced[digit]++;
    }
    return false;
}

static bool add_marks(const Hunt *hunt, size_t digit, int pegs_left, Earned *marks) {
    for (size_t i = 0; i < hunt->position->move_count; i++) {
        Clue clue = hunt->position->moves[i].clue;
        marks->of_move[i] += MIN(hunt->in_guess[digit][i], hunt->unplaced[digit]);
        if (!can_end_at(marks->of_move[i], pegs_left, clue.exact + clue.misplaced))
            return false;
    }
    return true;
}

static bool choose_digits(Hunt *hunt, size_t digit, int pegs_left, Earned marks) {
    const Position *position = hunt->position;
    hunt->work++;
    if (digit == COLOURS_MAX)
        return !pegs_left && place_digits(hunt, 0, (Earned){0});
    int most = position->board.unique ? MIN(pegs_left, 1) : pegs_left;
    if (!(position->digits >> digit & 1))
        most = 0;
    for (int copies = 0; copies <= most; copies++) {
        Earned with_digit = marks;
        hunt->unplaced[digit] = (uint8_t)copies;
        if (add_marks(hunt, digit, pegs_left - copies, &with_digit) &&
            choose_digits(hunt, digit + 1, pegs_left - copies, with_digit))
            return true;
    }
    return false;
}

bool fitting_other(const Position *position, Code secret, Code *other, int64_t *work) {
    uint8_t pegs = position->board.pegs;
    Hunt hunt = {.position = position, .secret = secret, .code.length = pegs};
    for (size_t i = 0; i < position->move_count; i++)
        for (size_t peg = 0; peg < pegs; peg++)
            hunt.in_guess[position->moves[i].guess.digit[peg]][i]++;
    bool found = choose_digits(&hunt, 0, pegs, (Earned){0});
    *work += hunt.work;
    *other = found ? hunt.code : secret;
    return found;
}
