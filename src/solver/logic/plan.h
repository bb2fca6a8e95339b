/* A line of reasoning as a list of tactics, which can be played again with some of them left out.
 * That is how a proof loses what it does not need. */
#pragma once

#include "solver/logic/knowledge.h"

typedef struct {
    Technique technique;
    uint32_t moves;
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

/* A bit for the digit or the peg that the fact is about. */
uint32_t plan_subject_of(Fact fact);

/* The tactic that gives this inference again. */
Tactic plan_tactic_for(const Inference *inference);

/* A simple tactic's inference, with all its facts. */
Inference plan_infer(const Tactic *tactic, const Position *position, const Knowledge *known);

/* Drops the facts that are about none of `subjects`, and adds the rest to what is known. */
void plan_learn(Inference *inference, uint32_t subjects, Knowledge *known);

/* Leaves out each tactic, and then each subject, without which the plan still `works`. */
typedef bool PlanTest(const Plan *plan, void *context);
void plan_trim(Plan *plan, PlanTest *works, void *context);
