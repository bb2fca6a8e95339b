#include "mastermind/solver/proof.h"

#include <string.h>

#include "mastermind/solver/census.h"
#include "solver/logic/cases.h"
#include "solver/logic/techniques.h"

enum {
    BUDGET = 2000000, /* and as much again for trimming */
    /* Where several codes fit, suppositions could rule digits off pegs for pages on end. */
    SUPPOSITIONS_WITHOUT_AN_END = 2,
};

const char *const TECHNIQUE_NAMES[TECHNIQUE_COUNT] = {
    [TECHNIQUE_NO_MARKS] = "no_marks",         [TECHNIQUE_LAST_DIGIT] = "last_digit",
    [TECHNIQUE_ONLY_PLACE] = "only_place",     [TECHNIQUE_PLACED_MARKS] = "placed_marks",
    [TECHNIQUE_NO_EXACT] = "no_exact",         [TECHNIQUE_MARKS_USED] = "marks_used",
    [TECHNIQUE_MARKS_NEEDED] = "marks_needed", [TECHNIQUE_EXACT_USED] = "exact_used",
    [TECHNIQUE_EXACT_NEEDED] = "exact_needed", [TECHNIQUE_NO_MISPLACED] = "no_misplaced",
    [TECHNIQUE_PEGS_USED] = "pegs_used",       [TECHNIQUE_PEGS_NEEDED] = "pegs_needed",
    [TECHNIQUE_FEW_MARKS] = "few_marks",       [TECHNIQUE_MISPLACED_USED] = "misplaced_used",
    [TECHNIQUE_SUPPOSE] = "suppose",           [TECHNIQUE_CASES] = "cases"};

typedef struct {
    const Position *position;
    bool has_one_code;
    Budget budget;
    Knowledge goal;
    int hard_steps;
} Prover;

static Step take_step(Prover *prover, const Tactic *tactic, Knowledge *known) {
    Step step = {0};
    prover->budget--;
    if (tactic->technique == TECHNIQUE_SUPPOSE)
        step = supposing_step(tactic, prover->position, known, &prover->budget);
    else if (tactic->technique == TECHNIQUE_CASES)
        step.inference = cases_infer(tactic, prover->position, known, &prover->budget);
    else
        step.inference = plan_infer(tactic, prover->position, known);
    plan_learn(&step.inference, tactic->subjects, known);
    return step;
}

/* Two clues are as many as most people can hold in mind, so all else is tried before three. */
static bool choose_tactic(Prover *prover, const Knowledge *known, Tactic *tactic) {
    const Position *position = prover->position;
    Inference simple = technique_easiest(position, UINT32_MAX, known);
    *tactic = plan_tactic_for(&simple);
    if (simple.fact_count)
        return true;
    Budget *budget = &prover->budget;
    if (!prover->has_one_code)
        return prover->hard_steps++ < SUPPOSITIONS_WITHOUT_AN_END &&
               supposing_find(position, known, 2, budget, tactic);
    return supposing_find(position, known, 2, budget, tactic) ||
           cases_find(position, known, 2, budget, tactic) ||
           supposing_find(position, known, 3, budget, tactic) ||
           cases_find(position, known, TRIES_MAX, budget, tactic);
}

static bool reaches_goal(const Plan *plan, void *context) {
    Prover *prover = context;
    Knowledge known = knowledge_at_start(prover->position);
    for (size_t i = 0; i < plan->count && prover->budget > 0; i++)
        if (plan->tactics[i].subjects)
            take_step(prover, &plan->tactics[i], &known);
    return prover->budget > 0 && knowledge_covers(&known, &prover->goal);
}

static void write_out(Prover *prover, const Plan *plan, Proof *proof) {
    Knowledge known = knowledge_at_start(prover->position);
    for (size_t i = 0; i < plan->count; i++) {
        proof->steps[proof->step_count] = take_step(prover, &plan->tactics[i], &known);
        proof->step_count += proof->steps[proof->step_count].inference.fact_count > 0;
    }
    memcpy(proof->may_be, known.may_be, sizeof known.may_be);
    if (!knowledge_is_whole(&known))
        return;
    proof->code.length = known.pegs;
    for (size_t peg = 0; peg < known.pegs; peg++)
        proof->code.digit[peg] = digits_at(known.may_be[peg], 0);
}

static void prove(const Position *position, uint32_t candidates, Proof *proof) {
    memset(proof, 0, sizeof *proof);
    proof->candidates = candidates;
    Prover prover = {.position = position,
                     .has_one_code = proof->candidates == 1,
                     .budget = BUDGET,
                     .goal = knowledge_at_start(position)};
    Plan plan = {0};
    while (!knowledge_is_whole(&prover.goal) && plan.count < STEPS_MAX &&
           choose_tactic(&prover, &prover.goal, &plan.tactics[plan.count]))
        take_step(&prover, &plan.tactics[plan.count++], &prover.goal);
    proof->is_partial = !knowledge_is_whole(&prover.goal) &&
                        (prover.has_one_code || prover.budget <= 0 || plan.count == STEPS_MAX);
    proof->work = BUDGET - prover.budget;
    prover.budget = BUDGET;
    plan_trim(&plan, reaches_goal, &prover);
    write_out(&prover, &plan, proof);
    proof->work += BUDGET - prover.budget;
}

SolveResult proof_for(const Position *position, const Progress *progress, Proof *proof) {
    uint32_t candidates = 0;
    SolveResult counted = census_count(position, progress, &candidates, 0, 0, NULL);
    if (counted == SOLVED)
        prove(position, candidates, proof);
    return counted;
}

void proof_of_one_code(const Position *position, Proof *proof) {
    prove(position, 1, proof);
}

void proof_of_digits(const Position *position, DigitKnown digits[COLOURS_MAX]) {
    Knowledge known = technique_exhaust(position);
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        digits[digit] = (DigitKnown){.least = known.least[digit],
                                     .most = known.most[digit],
                                     .pegs = knowledge_places_of(&known, digit) & known.named};
}

static bool goes_against(Code guess, Fact fact) {
    if (fact.of_peg)
        return fact.ruled_out ? fact.ruled_out >> guess.digit[fact.subject] & 1
                              : !(fact.digits >> guess.digit[fact.subject] & 1);
    int copies = 0;
    for (size_t peg = 0; peg < guess.length; peg++)
        copies += guess.digit[peg] == fact.subject;
    return copies < fact.least || copies > fact.most;
}

static bool find_against(const Position *position, uint32_t moves, Code guess, Inference *found) {
    Knowledge known = knowledge_at_start(position);
    for (Inference next; (next = technique_easiest(position, moves, &known)).fact_count;) {
        for (size_t i = 0; i < next.fact_count; i++) {
            if (goes_against(guess, next.facts[i])) {
                *found = (Inference){.technique = next.technique,
                                     .moves = moves,
                                     .fact_count = 1,
                                     .facts = {next.facts[i]}};
                return true;
            }
        }
        plan_learn(&next, UINT32_MAX, &known);
    }
    return false;
}

Inference proof_against(const Position *position, Code guess) {
    Inference found = {0};
    for (unsigned move = 0; move < position->move_count; move++)
        if (find_against(position, 1U << move, guess, &found))
            return found;
    find_against(position, (1U << position->move_count) - 1, guess, &found);
    return found;
}
