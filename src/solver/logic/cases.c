#include "solver/logic/cases.h"

enum { CASES_MAX = 20000 };

static uint32_t count_cases(const Knowledge *known) {
    uint32_t count = 1;
    for (size_t peg = 0; peg < known->pegs; peg++)
        count *= digits_count(known->may_be[peg]);
    return count;
}

/* False if the case has too many or too few of some digit. */
static bool case_at(const Knowledge *known, uint32_t index, Code *code) {
    uint8_t copies[COLOURS_MAX] = {0};
    *code = (Code){.length = known->pegs};
    for (size_t peg = 0; peg < known->pegs; peg++) {
        uint8_t choices = digits_count(known->may_be[peg]);
        code->digit[peg] = digits_at(known->may_be[peg], index % choices);
        copies[code->digit[peg]]++;
        index /= choices;
    }
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (copies[digit] < known->least[digit] || copies[digit] > known->most[digit])
            return false;
    return true;
}

static bool fits(const Position *position, uint32_t moves, Code code) {
    for (size_t i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        if (moves >> i & 1 &&
            !clue_equal(clue_for(code, move->guess, position->board.positional), move->clue))
            return false;
    }
    return true;
}

Inference cases_infer(const Tactic *tactic, const Position *position, const Knowledge *known,
                      Budget *budget) {
    Inference found = {.technique = TECHNIQUE_CASES, .moves = tactic->moves};
    uint32_t count = count_cases(known);
    if (count > tactic->size)
        return found;
    *budget -= count;
    Digits seen[PEGS_MAX] = {0};
    for (uint32_t index = 0; index < count; index++) {
        Code code;
        if (!case_at(known, index, &code) || !fits(position, tactic->moves, code))
            continue;
        for (size_t peg = 0; peg < known->pegs; peg++)
            seen[peg] |= (Digits)(1U << code.digit[peg]);
    }
    for (uint8_t peg = 0; peg < known->pegs; peg++)
        if (digits_count(seen[peg]) == 1)
            knowledge_note_is(known, &found, peg, digits_at(seen[peg], 0));
        else
            knowledge_note_is_not(known, &found, peg, (Digits)~seen[peg]);
    return found;
}

static bool shows_something(Tactic *tactic, uint32_t moves, const Position *position,
                            const Knowledge *known, Budget *budget) {
    Tactic tried = {.technique = TECHNIQUE_CASES,
                    .moves = moves,
                    .subjects = UINT32_MAX,
                    .size = count_cases(known)};
    if (*budget <= 0 || !cases_infer(&tried, position, known, budget).fact_count)
        return false;
    *tactic = tried;
    return true;
}

bool cases_find(const Position *position, const Knowledge *known, int most_clues, Budget *budget,
                Tactic *tactic) {
    if (count_cases(known) > CASES_MAX)
        return false;
    for (unsigned gap = 0; gap < position->move_count; gap++)
        for (unsigned move = 0; move + gap < position->move_count; move++)
            if (shows_something(tactic, 1U << move | 1U << (move + gap), position, known, budget))
                return true;
    if (most_clues <= 2 ||
        !shows_something(tactic, (1U << position->move_count) - 1, position, known, budget))
        return false;
    for (unsigned move = 0; move < position->move_count; move++)
        shows_something(tactic, tactic->moves & ~(1U << move), position, known, budget);
    return true;
}
