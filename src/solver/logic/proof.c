/* Building a proof that a person can follow: simple techniques first, then suppositions, and
 * cases as a last resort. Steps that the conclusion does not need are then left out. */
#include <limits.h>
#include <string.h>

#include "solver/logic/logic.h"
#include "solver/model.h"

/* ---- Plans: a line of reasoning as a list of tactics, which can be played again with some of them
 * left out. That is how a proof loses what it does not need. */

typedef struct {
    Technique technique;
    uint32_t moves;    /* of cases, the narrowing ones */
    uint32_t subjects; /* only facts about these are kept: see plan_subject_of */
    Fact supposed;
    /* The length of a supposition's chain, or the number of cases. With less known a tactic must
     * fail rather than grow, or the hard steps would swallow the easy ones. */
    uint32_t size;
} Tactic;

typedef struct {
    size_t count;
    Tactic tactics[STEPS_MAX];
} Plan;

typedef bool PlanTest(const Plan *plan, void *context);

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
    return technique_apply(tactic->technique, position, tactic->moves, known);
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

/* Leaves out each tactic, and then each subject, without which the plan still `works`. It starts
 * from the end, where the hard steps are. */
static void plan_trim(Plan *plan, PlanTest *works, void *context) {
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
        if (!(trial->moves >> move & 1))
            continue;
        Reading reading = reading_of(&trial->position->moves[move], known);
        if (reading_failure(&reading, trial->position->board.positional) != FAILURE_COUNT)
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

/* ---- The proof ---- */

enum {
    BUDGET = 2000000, /* and as much again for trimming */
    /* Where several codes fit, suppositions could rule digits off pegs for pages on end. */
    HARD_STEPS_WITHOUT_AN_END = 12,
};

const char *const TECHNIQUE_NAMES[TECHNIQUE_COUNT] = {
    [TECHNIQUE_NO_MARKS] = "no_marks",
    [TECHNIQUE_LAST_DIGIT] = "last_digit",
    [TECHNIQUE_ONLY_PLACE] = "only_place",
    [TECHNIQUE_PLACED_MARKS] = "placed_marks",
    [TECHNIQUE_NO_EXACT] = "no_exact",
    [TECHNIQUE_MARKS_USED] = "marks_used",
    [TECHNIQUE_MARKS_NEEDED] = "marks_needed",
    [TECHNIQUE_EXACT_USED] = "exact_used",
    [TECHNIQUE_EXACT_NEEDED] = "exact_needed",
    [TECHNIQUE_NO_MISPLACED] = "no_misplaced",
    [TECHNIQUE_PEGS_USED] = "pegs_used",
    [TECHNIQUE_PEGS_NEEDED] = "pegs_needed",
    [TECHNIQUE_FEW_MARKS] = "few_marks",
    [TECHNIQUE_MISPLACED_USED] = "misplaced_used",
    [TECHNIQUE_ALL_ACCOUNTED_FOR] = "all_accounted_for",
    [TECHNIQUE_ONE_PEG_CHANGED] = "one_peg_changed",
    [TECHNIQUE_ONE_DIGIT_CHANGED] = "one_digit_changed",
    [TECHNIQUE_SUPPOSE] = "suppose",
    [TECHNIQUE_CASES] = "cases"};

typedef struct {
    const Position *position;
    const Digits *may_be; /* where several codes fit, what the steps are to show. Else NULL */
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
        step = cases_step(prover->position, known, tactic->supposed, tactic->moves, tactic->size,
                          &prover->budget);
    else
        step.inference = plan_infer(tactic, prover->position, known);
    plan_learn(&step.inference, tactic->subjects, known);
    return step;
}

static bool has_shown_all(const Prover *prover, const Knowledge *known) {
    return prover->may_be ? memcmp(prover->may_be, known->may_be, sizeof known->may_be) == 0
                          : knowledge_is_whole(known);
}

/* Two clues are as many as most people can hold in mind, so they are tried before three. */
static bool choose_tactic(Prover *prover, const Knowledge *known, Tactic *tactic) {
    const Position *position = prover->position;
    Inference simple = technique_next(position, UINT32_MAX, known);
    *tactic = plan_tactic_for(&simple);
    if (simple.fact_count)
        return true;
    if (prover->may_be &&
        (has_shown_all(prover, known) || prover->hard_steps++ == HARD_STEPS_WITHOUT_AN_END))
        return false;
    Budget *budget = &prover->budget;
    if (supposing_find(position, known, 2, budget, tactic) ||
        supposing_find(position, known, 3, budget, tactic))
        return true;
    Step step = cases_find(position, known, budget);
    *tactic = plan_tactic_for(&step.inference);
    tactic->moves = step.narrowing_moves;
    tactic->supposed = step.supposed;
    tactic->size = MAX(step.case_count, CASES_SHOWN);
    return step.inference.fact_count > 0;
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
    if (!knowledge_is_whole(&known))
        return;
    proof->code.length = known.pegs;
    for (size_t peg = 0; peg < known.pegs; peg++)
        proof->code.digit[peg] = digits_at(known.may_be[peg], 0);
}

/* The proof comes zeroed, but for its `candidates`, and its `may_be` if those are several. */
static void prove(const Position *position, Proof *proof) {
    Prover prover = {.position = position,
                     .may_be = proof->candidates > 1 ? proof->may_be : NULL,
                     .budget = BUDGET,
                     .goal = knowledge_at_start(position)};
    Plan plan = {0};
    while (!knowledge_is_whole(&prover.goal) && plan.count < STEPS_MAX &&
           choose_tactic(&prover, &prover.goal, &plan.tactics[plan.count]))
        take_step(&prover, &plan.tactics[plan.count++], &prover.goal);
    proof->is_partial = !has_shown_all(&prover, &prover.goal);
    proof->work = BUDGET - prover.budget;
    prover.budget = BUDGET;
    plan_trim(&plan, reaches_goal, &prover);
    write_out(&prover, &plan, proof);
    proof->work += BUDGET - prover.budget;
}

SolveResult proof_for(const Position *position, const Progress *progress, Proof *proof) {
    memset(proof, 0, sizeof *proof);
    SolveResult counted = census_count(position, progress, &proof->candidates, 0, 0, NULL);
    if (counted != SOLVED)
        return counted;
    Knowledge known = technique_exhaust(position);
    memcpy(proof->may_be, known.may_be, sizeof known.may_be);
    fitting_narrow_pegs(position, proof->may_be);
    prove(position, proof);
    return SOLVED;
}

void proof_of_one_code(const Position *position, Proof *proof) {
    memset(proof, 0, sizeof *proof);
    proof->candidates = 1;
    prove(position, proof);
}

void proof_of_digits(const Position *position, DigitKnown digits[COLOURS_MAX]) {
    Knowledge known = technique_exhaust(position);
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        digits[digit] = (DigitKnown){.least = known.least[digit],
                                     .most = known.most[digit],
                                     .pegs = knowledge_places_of(&known, digit) & known.named};
}

Digits proof_digits_out(const Position *position) {
    Knowledge known = technique_exhaust(position);
    unsigned out = 0;
    for (unsigned digit = 0; digit < COLOURS_MAX; digit++)
        out |= (unsigned)!known.most[digit] << digit;
    return (Digits)out & position->digits;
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
    for (Inference next; (next = technique_next(position, moves, &known)).fact_count;) {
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
