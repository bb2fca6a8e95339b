/* Building a proof that a person can follow: simple techniques first, then suppositions, and
 * cases as a last resort. Steps that the conclusion does not need are then left out. */
#include <limits.h>
#include <string.h>

#include "solver/logic/logic.h"

/* ---- Plans ---- */

/* A bit for the digit or the peg that the fact is about. */
static uint32_t plan_subject_of(Fact fact) {
    return 1U << (fact.of_peg ? COLOURS_MAX + fact.subject : fact.subject);
}

/* The tactic that gives this inference again. */
static Tactic plan_tactic_for(const Inference *inference) {
    Tactic tactic = {.technique = inference->technique, .moves = inference->moves};
    for (size_t i = 0; i < inference->fact_count; i++)
        tactic.subjects |= plan_subject_of(inference->facts[i]);
    return tactic;
}

/* A simple tactic's inference, with all its facts. */
static Inference plan_infer(const Tactic *tactic, const Position *position,
                            const Knowledge *known) {
    uint8_t move = tactic->moves ? (uint8_t)__builtin_ctz(tactic->moves) : 0;
    return technique_apply(tactic->technique, position, move, known);
}

/* Drops the facts that are about none of `subjects`, and adds the rest to what is known. */
static void plan_learn(Inference *inference, uint32_t subjects, Knowledge *known) {
    uint8_t kept = 0;
    for (size_t i = 0; i < inference->fact_count; i++)
        if (subjects & plan_subject_of(inference->facts[i]))
            inference->facts[kept++] = inference->facts[i];
    inference->fact_count = kept;
    for (size_t i = 0; i < kept; i++)
        knowledge_add(known, inference->facts[i]);
}

static void try_without(Plan *plan, size_t index, uint32_t subjects, PlanTest *works,
                        void *context) {
    Tactic *tactic = &plan->tactics[index];
    uint32_t before = tactic->subjects;
    tactic->subjects &= ~subjects;
    if (tactic->subjects != before && !works(plan, context))
        tactic->subjects = before;
}

/* From the end, where the hard steps are. */
void plan_trim(Plan *plan, PlanTest *works, void *context) {
    for (size_t i = plan->count; i-- > 0;)
        try_without(plan, i, UINT32_MAX, works, context);
    for (size_t i = plan->count; i-- > 0;)
        for (unsigned subject = 0; subject < COLOURS_MAX + PEGS_MAX; subject++)
            try_without(plan, i, 1U << subject, works, context);
    size_t kept = 0;
    for (size_t i = 0; i < plan->count; i++)
        if (plan->tactics[i].subjects)
            plan->tactics[kept++] = plan->tactics[i];
    plan->count = kept;
}

/* ---- Supposing ---- */

/* Work is counted in clues read and codes tried. */
typedef int64_t Budget;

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

/* The tactic's step, which has no facts if the supposition does not fail within its size. */
static Step supposing_step(const Tactic *tactic, const Position *position, const Knowledge *known,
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

/* The supposition that teaches most for its length, with no more clues than `most_clues`. False if
 * there is none, or none was found within the budget. */
static bool supposing_find(const Position *position, const Knowledge *known, int most_clues,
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

/* ---- Cases ---- */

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

/* What all the codes that fit the tactic's clues have in common. Nothing if it has outgrown its
 * size. */
static Inference cases_infer(const Tactic *tactic, const Position *position, const Knowledge *known,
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

/* With as few clues as it can find, and no more than `most_clues`. False if those show nothing new,
 * or the budget does not stretch to so many codes. */
static bool cases_find(const Position *position, const Knowledge *known, int most_clues,
                       Budget *budget, Tactic *tactic) {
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

/* ---- The proof ---- */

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
