/* The game as the solver sees it. A candidate is a code that fits every clue so far. A guess
 * splits the candidates into parts, one for each clue that it can earn. */
#include <stdlib.h>
#include <string.h>

#include "solver/kernels/kernel.h"

Model model_for(Board board, Digits digits) {
    Model model = {.board = board, .digits = digits, .kernel = kernel_in_use()};
    model.win = model_mark(&model, entry_for(board.pegs, 0), entry_for(board.pegs, 0));
    return model;
}

Packed model_pack(const Model *model, Code code) {
    Packed packed = 0;
    for (size_t peg = 0; peg < code.length; peg++) {
        Digits lower = (Digits)(model->digits & ((1U << code.digit[peg]) - 1));
        packed = packed << 4 | digits_count(lower);
    }
    return packed;
}

Code model_unpack(const Model *model, Packed code) {
    Code unpacked = {.length = model->board.pegs};
    for (size_t peg = 0; peg < unpacked.length; peg++)
        unpacked.digit[peg] = digits_at(model->digits, colour_at(unpacked.length, code, peg));
    return unpacked;
}

ClueId model_sorted_clue_id(Clue clue) {
    int marks = clue.exact + clue.misplaced;
    return (ClueId)(marks * (marks + 1) / 2 + clue.exact);
}

ClueId model_clue_id(const Model *model, Clue clue) {
    if (!model->board.positional)
        return model_sorted_clue_id(clue);
    int id = 0;
    for (size_t peg = 0; peg < model->board.pegs; peg++) {
        int exact = clue.exact_at >> peg & 1;
        int misplaced = clue.misplaced_at >> peg & 1;
        id = id * 3 + 2 * exact + misplaced;
    }
    return (ClueId)id;
}

/* First counts the secret's pegs that are not matched exactly, by colour. Then each inexact peg of
 * the guess, from the left, takes one of its colour while any is left. Written without branches,
 * which would be mispredicted half of the time. */
ClueId model_positional_mark(uint8_t pegs, Packed secret, Packed guess) {
    uint64_t unmarked = 0; /* a nibble for each colour */
    for (unsigned shift = 0; shift < 4U * pegs; shift += 4) {
        uint64_t inexact = ((secret ^ guess) >> shift & 0xF) != 0;
        unsigned field = 4 * (secret >> shift & 0xF);
        unmarked += inexact << field;
    }
    unsigned id = 0;
    for (unsigned shift = 4U * pegs; shift > 0;) {
        shift -= 4;
        unsigned field = 4 * (guess >> shift & 0xF);
        unsigned exact = ((secret ^ guess) >> shift & 0xF) == 0;
        unsigned misplaced = (1 - exact) & (unsigned)((unmarked >> field & 0xF) != 0);
        unmarked -= (uint64_t)misplaced << field;
        id = id * 3 + 2 * exact + misplaced;
    }
    return (ClueId)id;
}

Colours model_colours_in(Entries entries) {
    uint64_t any = 0;
    for (size_t i = 0; i < entries.count; i++)
        any |= entries.items[i].mix;
    unsigned colours = 0;
    for (unsigned colour = 0; colour < COLOURS_MAX; colour++) {
        unsigned appears = (any >> MIX_BITS * colour & 0xF) != 0;
        colours |= appears << colour;
    }
    return (Colours)colours;
}

/* ---- Positions ---- */

Position position_in(const Game *game, uint8_t moves) {
    Position position = {.board = game->board, .digits = game->digits, .move_count = moves};
    memcpy(position.moves, game->moves, moves * sizeof *game->moves);
    return position;
}

bool position_allows(const Position *position, Code code) {
    Board board = position->board;
    return !move_first_against(position->moves, position->move_count, code, board.positional) &&
           ruling_on_secret(board, position->digits, code).kind == RULING_OK;
}

bool position_is_last_try(const Position *position) {
    return position->move_count + 1 == position->board.tries;
}

/* ---- Splitting candidates ---- */

void split_sort_by_size(Split *split) {
    for (size_t i = 1; i < split->count; i++) {
        ClueId clue = split->clues[i];
        size_t place = i;
        for (; place > 0 && split->sizes[split->clues[place - 1]] < split->sizes[clue]; place--)
            split->clues[place] = split->clues[place - 1];
        split->clues[place] = clue;
    }
}

void split_count(Split *split, const Model *model, Entries entries, Packed guess) {
    split_clear(split);
    Entry marker = entry_for(model->board.pegs, guess);
    for (size_t i = 0; i < entries.count; i++)
        split_add(split, model_mark(model, entries.items[i], marker));
}

void split_apart(Split *split, const Model *model, Entries entries, Packed guess) {
    split_count(split, model, entries, guess);
    uint32_t next[CLUES_MAX];
    uint32_t start = 0;
    for (size_t i = 0; i < split->count; i++) {
        ClueId clue = split->clues[i];
        next[clue] = start;
        start += split->sizes[clue];
    }
    Entry *sorted = memory_reallocate(NULL, entries.count, sizeof *sorted);
    Entry marker = entry_for(model->board.pegs, guess);
    for (size_t i = 0; i < entries.count; i++) {
        ClueId clue = model_mark(model, entries.items[i], marker);
        /* NOLINTNEXTLINE(clang-analyzer-core.*): each clue met here was counted above */
        sorted[next[clue]++] = entries.items[i];
    }
    memcpy(entries.items, sorted, entries.count * sizeof *sorted);
    free(sorted);
}

/* ---- Finding a code that fits ---- */

/* A clue's count of marks depends only on how often each digit comes in the code. So the search
 * first settles that, which leaves few choices, and then places those digits by the exact marks. */

typedef struct {
    const Position *position;
    Code secret;             /* which is not wanted */
    Digits barred[PEGS_MAX]; /* from each peg */
    Digits needed;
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
        if (!hunt->unplaced[digit] || hunt->barred[peg] >> digit & 1 ||
            !add_exact_marks(hunt, peg, &with_digit))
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
    for (int copies = hunt->needed >> digit & 1; copies <= most; copies++) {
        Earned with_digit = marks;
        hunt->unplaced[digit] = (uint8_t)copies;
        if (add_marks(hunt, digit, pegs_left - copies, &with_digit) &&
            choose_digits(hunt, digit + 1, pegs_left - copies, with_digit))
            return true;
    }
    return false;
}

static bool hunt_code(Hunt *hunt) {
    const Position *position = hunt->position;
    uint8_t pegs = position->board.pegs;
    hunt->code.length = pegs;
    for (size_t i = 0; i < position->move_count; i++)
        for (size_t peg = 0; peg < pegs; peg++)
            hunt->in_guess[position->moves[i].guess.digit[peg]][i]++;
    return choose_digits(hunt, 0, pegs, (Earned){0});
}

bool fitting_other(const Position *position, Code secret, Code *other, int64_t *work) {
    Hunt hunt = {.position = position, .secret = secret};
    bool found = hunt_code(&hunt);
    *work += hunt.work;
    *other = found ? hunt.code : secret;
    return found;
}

void fitting_narrow_pegs(const Position *position, Digits may_be[PEGS_MAX]) {
    uint8_t pegs = position->board.pegs;
    Digits seen[PEGS_MAX] = {0};
    for (size_t peg = 0; peg < pegs; peg++) {
        while (may_be[peg] & ~seen[peg]) {
            Digits digit = (Digits)(1U << digits_at(may_be[peg] & (Digits)~seen[peg], 0));
            Hunt hunt = {.position = position, .needed = digit};
            for (size_t each = 0; each < pegs; each++)
                hunt.barred[each] = (Digits) ~(each == peg ? digit : may_be[each]);
            if (!hunt_code(&hunt)) {
                may_be[peg] &= (Digits)~digit;
                continue;
            }
            for (size_t each = 0; each < pegs; each++)
                seen[each] |= (Digits)(1U << hunt.code.digit[each]);
        }
    }
}
