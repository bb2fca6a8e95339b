#include "solver/logic/plan.h"

#include "solver/logic/techniques.h"

uint32_t plan_subject_of(Fact fact) {
    return 1U << (fact.of_peg ? COLOURS_MAX + fact.subject : fact.subject);
}

Tactic plan_tactic_for(const Inference *inference) {
    Tactic tactic = {.technique = inference->technique, .moves = inference->moves};
    for (size_t i = 0; i < inference->fact_count; i++)
        tactic.subjects |= plan_subject_of(inference->facts[i]);
    return tactic;
}

Inference plan_infer(const Tactic *tactic, const Position *position, const Knowledge *known) {
    uint8_t move = tactic->moves ? (uint8_t)__builtin_ctz(tactic->moves) : 0;
    return technique_apply(tactic->technique, position, move, known);
}

void plan_learn(Inference *inference, uint32_t subjects, Knowledge *known) {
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
