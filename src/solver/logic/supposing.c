#include "solver/logic/supposing.h"

#include <limits.h>

#include "solver/logic/techniques.h"

enum {
    SUPPOSITIONS_MAX = 2 * COLOURS_MAX * (PEGS_MAX + 1),
    UNTRIMMED_MAX = 24,
    /* What a link of the chain, or a clue, costs the reader, against one digit ruled off one peg.
     */
    COST_OF_A_LINK = 3,
    COST_OF_A_CLUE = 2,
};

typedef struct {
    const Position *position;
    uint32_t moves;
    Knowledge start; /* with the supposition */
    Budget *budget;
} Trial;

static Trial trial_of(const Position *position, uint32_t moves, const Knowledge *start,
                      Budget *budget) {
    return (Trial){.position = position, .moves = moves, .start = *start, .budget = budget};
}

/* `broken` is set as a step's `broken_move`. */
static bool has_failed(const Trial *trial, const Knowledge *known, uint8_t *broken) {
    for (uint8_t move = 0; move < trial->position->move_count; move++) {
        *broken = (uint8_t)(move + 1);
        if (trial->moves >> move & 1 && technique_sees_clue_broken(trial->position, move, known))
            return true;
    }
    *broken = 0;
    return knowledge_is_absurd(known);
}

/* Goes on with the easiest inference until the supposition fails, or nothing more follows. */
static bool pursue(const Trial *trial, Knowledge *known, Plan *plan) {
    uint8_t broken = 0;
    for (plan->count = 0; !has_failed(trial, known, &broken);) {
        *trial->budget -= __builtin_popcount(trial->moves) + 1;
        Inference next = technique_easiest(trial->position, trial->moves, known);
        if (!next.fact_count || plan->count == UNTRIMMED_MAX)
            return false;
        plan->tactics[plan->count++] = plan_tactic_for(&next);
        plan_learn(&next, UINT32_MAX, known);
    }
    return true;
}

/* Fills in as much of the step's chain as there is room for. */
static bool replay(const Trial *trial, const Plan *plan, Step *step) {
    Knowledge known = trial->start;
    step->chain_length = 0;
    for (size_t i = 0; i < plan->count; i++) {
        if (!plan->tactics[i].subjects)
            continue;
        if (has_failed(trial, &known, &step->broken_move))
            return true;
        *trial->budget -= 1;
        Inference link = plan_infer(&plan->tactics[i], trial->position, &known);
        plan_learn(&link, plan->tactics[i].subjects, &known);
        if (link.fact_count && step->chain_length++ < CHAIN_MAX)
            step->chain[step->chain_length - 1] = link;
    }
    return has_failed(trial, &known, &step->broken_move);
}

static bool still_fails(const Plan *plan, void *trial) {
    Step step;
    return replay(trial, plan, &step);
}

static void note_opposite(Fact supposed, const Knowledge *known, Inference *to) {
    if (supposed.of_peg && supposed.ruled_out)
        knowledge_note_is(known, to, supposed.subject, digits_at(supposed.ruled_out, 0));
    else if (supposed.of_peg)
        knowledge_note_is_not(known, to, supposed.subject, supposed.digits);
    else if (supposed.most < known->pegs)
        knowledge_note_least(known, to, supposed.subject, supposed.most + 1);
    else
        knowledge_note_most(known, to, supposed.subject, supposed.least - 1);
}

/* With less known than when it was found, a supposition must still claim only its one thing. */
static Fact restated(Fact supposed, const Knowledge *known) {
    if (supposed.of_peg && supposed.ruled_out)
        supposed.digits = known->may_be[supposed.subject] & (Digits)~supposed.ruled_out;
    else if (!supposed.of_peg && supposed.most < known->pegs)
        supposed.least = 0;
    return supposed;
}

Step supposing_step(const Tactic *tactic, const Position *position, const Knowledge *known,
                    Budget *budget) {
    Step step = {.inference.technique = TECHNIQUE_SUPPOSE,
                 .supposed = restated(tactic->supposed, known)};
    Trial trial = trial_of(position, tactic->moves, known, budget);
    knowledge_add(&trial.start, step.supposed);
    Knowledge end = trial.start;
    Plan plan;
    if (!pursue(&trial, &end, &plan))
        return step;
    plan_trim(&plan, still_fails, &trial);
    if (!replay(&trial, &plan, &step) || step.chain_length > tactic->size)
        return (Step){0};
    step.inference.moves = step.broken_move ? 1U << (step.broken_move - 1) : 0;
    for (size_t i = 0; i < step.chain_length; i++)
        step.inference.moves |= step.chain[i].moves;
    note_opposite(step.supposed, known, &step.inference);
    return step;
}

static size_t list_suppositions(const Knowledge *known, Fact suppositions[SUPPOSITIONS_MAX]) {
    size_t count = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        Inference open = {0};
        if (known->least[digit] < known->most[digit]) {
            knowledge_note_least(known, &open, digit, known->least[digit] + 1);
            knowledge_note_most(known, &open, digit, known->least[digit]);
        }
        for (uint8_t peg = 0; peg < known->pegs; peg++) {
            if (!((knowledge_places_of(known, digit) & ~known->named) >> peg & 1))
                continue;
            knowledge_note_is(known, &open, peg, digit);
            knowledge_note_is_not(known, &open, peg, (Digits)(1U << digit));
        }
        for (size_t i = 0; i < open.fact_count; i++)
            suppositions[count++] = open.facts[i];
    }
    return count;
}

/* The doubt that is left once all that follows simply from the step has been drawn. */
static int doubt_after(Step *step, const Trial *before) {
    Knowledge known = before->start;
    Plan plan;
    plan_learn(&step->inference, UINT32_MAX, &known);
    pursue(before, &known, &plan);
    return knowledge_doubt(&known);
}

/* The next larger number with as many bits set. */
static uint32_t next_set(uint32_t set) {
    uint32_t carried = set + (set & -set);
    return carried | ((set ^ carried) >> 2) / (set & -set);
}

/* With as few clues as will do. Its cost is INT_MAX if it does not fail with so few. */
static int weigh(const Trial *whole, int most_clues, Tactic *tactic) {
    Knowledge known = whole->start;
    Plan plan;
    knowledge_add(&known, restated(tactic->supposed, &known));
    if (!pursue(whole, &known, &plan) && plan.count < UNTRIMMED_MAX)
        return INT_MAX;
    for (int clues = 1; clues <= most_clues; clues++) {
        for (uint32_t set = (1U << clues) - 1; set <= whole->moves && *whole->budget > 0;
             set = next_set(set)) {
            tactic->moves = set;
            Step step = supposing_step(tactic, whole->position, &whole->start, whole->budget);
            if (!step.inference.fact_count)
                continue;
            tactic->size = step.chain_length;
            return COST_OF_A_LINK * step.chain_length + COST_OF_A_CLUE * clues +
                   doubt_after(&step, whole);
        }
    }
    return INT_MAX;
}

bool supposing_find(const Position *position, const Knowledge *known, int most_clues,
                    Budget *budget, Tactic *tactic) {
    Trial whole = trial_of(position, (1U << position->move_count) - 1, known, budget);
    Fact suppositions[SUPPOSITIONS_MAX];
    size_t count = list_suppositions(known, suppositions);
    int least_cost = INT_MAX;
    for (size_t i = 0; i<count && * budget> 0; i++) {
        Tactic tried = {.technique = TECHNIQUE_SUPPOSE,
                        .subjects = plan_subject_of(suppositions[i]),
                        .supposed = suppositions[i],
                        .size = CHAIN_MAX};
        int cost = weigh(&whole, most_clues, &tried);
        if (cost < least_cost) {
            least_cost = cost;
            *tactic = tried;
        }
    }
    return least_cost < INT_MAX;
}
