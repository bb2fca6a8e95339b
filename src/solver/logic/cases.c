/* A proof's last resort: suppose a digit on a peg, list the codes that this leaves, and name a clue
 * against each. Where they are too many to read, some clues first narrow them down. */
#include <stdlib.h>

#include "solver/logic/logic.h"

enum { CODES_TRIED_MAX = 20000 };

typedef struct {
    Code code;
    uint32_t against; /* the moves whose clues rule it out */
} Case;

typedef struct {
    Case *items;
    uint32_t count;
} Cases;

/* False if the code has too many or too few of some digit. */
static bool code_within(const Knowledge *known, uint32_t index, Code *code) {
    uint8_t copies[COLOURS_MAX] = {0};
    *code = (Code){.length = known->pegs};
    for (size_t peg = known->pegs; peg-- > 0;) {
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

/* The codes that have the supposed fact and the known ones, lowest first. There are none if one of
 * them fits every clue, or if they are too many to try. Free the items. */
static Cases list_cases(const Position *position, Knowledge known, Fact supposed, Budget *budget) {
    knowledge_add(&known, supposed);
    uint32_t codes = 1;
    for (size_t peg = 0; peg < known.pegs; peg++)
        codes *= digits_count(known.may_be[peg]);
    if (!codes || codes > CODES_TRIED_MAX)
        return (Cases){0};
    Cases cases = {.items = memory_allocate(codes, sizeof(Case))};
    for (uint32_t index = 0; index < codes; index++, --*budget) {
        Case next = {0};
        if (!code_within(&known, index, &next.code))
            continue;
        for (unsigned move = 0; move < position->move_count; move++)
            if (!move_allows(&position->moves[move], next.code, position->board.positional))
                next.against |= 1U << move;
        if (!next.against)
            return (Cases){cases.items, 0};
        cases.items[cases.count++] = next;
    }
    return cases;
}

static uint32_t count_fitting(Cases cases, uint32_t moves) {
    uint32_t count = 0;
    for (size_t i = 0; i < cases.count; i++)
        count += !(cases.items[i].against & moves);
    return count;
}

/* The clue that leaves the fewest cases but not none, since the reader must see some fail. It is 0
 * if each leaves all of them or none. */
static uint32_t next_narrowing_move(const Position *position, Cases cases, uint32_t moves) {
    uint32_t best = 0;
    uint32_t fewest = count_fitting(cases, moves);
    for (unsigned move = 0; move < position->move_count; move++) {
        uint32_t left = count_fitting(cases, moves | 1U << move);
        if (left && left < fewest) {
            fewest = left;
            best = 1U << move;
        }
    }
    return best;
}

static Step step_for(Cases cases, const Knowledge *known, Fact supposed, uint32_t narrowing_moves) {
    Step step = {.inference = {.technique = TECHNIQUE_CASES, .moves = narrowing_moves},
                 .supposed = supposed,
                 .narrowing_moves = narrowing_moves};
    for (const Case *each = cases.items; each < cases.items + cases.count; each++) {
        if (each->against & narrowing_moves)
            continue;
        if (!(each->against & step.inference.moves))
            step.inference.moves |= each->against & -each->against;
        if (step.case_count++ < CASES_SHOWN)
            step.cases[step.case_count - 1] = each->code;
    }
    if (step.case_count)
        knowledge_note_is_not(known, &step.inference, supposed.subject, supposed.digits);
    return step;
}

Step cases_step(const Position *position, const Knowledge *known, Fact supposed,
                uint32_t narrowing_moves, uint32_t most, Budget *budget) {
    Cases cases = list_cases(position, *known, supposed, budget);
    Step step = cases.count ? step_for(cases, known, supposed, narrowing_moves) : (Step){0};
    free(cases.items);
    return step.case_count <= most ? step : (Step){0};
}

static Step shortest_step(const Position *position, const Knowledge *known, Fact supposed,
                          Budget *budget) {
    Cases cases = list_cases(position, *known, supposed, budget);
    uint32_t moves = 0;
    for (uint32_t next = 1; next && count_fitting(cases, moves) > CASES_SHOWN; moves |= next)
        next = next_narrowing_move(position, cases, moves);
    Step step = cases.count ? step_for(cases, known, supposed, moves) : (Step){0};
    free(cases.items);
    return step;
}

static uint32_t reading_cost(const Step *step) {
    return CASES_SHOWN * (uint32_t)__builtin_popcount(step->narrowing_moves) + step->case_count;
}

Step cases_find(const Position *position, const Knowledge *known, Budget *budget) {
    Step best = {0};
    for (uint8_t peg = 0; peg < known->pegs; peg++) {
        for (uint32_t i = 0; i < digits_count(known->may_be[peg]) && *budget > 0; i++) {
            Fact supposed = {.of_peg = true,
                             .subject = peg,
                             .digits = (Digits)(1U << digits_at(known->may_be[peg], i))};
            Step step = shortest_step(position, known, supposed, budget);
            if (step.inference.fact_count &&
                (!best.inference.fact_count || reading_cost(&step) < reading_cost(&best)))
                best = step;
        }
    }
    return best;
}
