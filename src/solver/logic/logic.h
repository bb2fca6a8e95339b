/* What the parts of a proof share. */
#pragma once

#include "mastermind/solver.h"

/* ---- What the facts so far say about the code ---- */

/* What goes without saying is filled in: a digit that is not in the code is on no peg, and so on. A
 * peg is `named` only by a fact, even if one digit is left for it, so that no proof skips that. */
typedef struct {
    uint8_t pegs;
    uint8_t named; /* bit 0 for the first */
    uint8_t least[COLOURS_MAX];
    uint8_t most[COLOURS_MAX];
    Digits may_be[PEGS_MAX];
} Knowledge;

Knowledge knowledge_at_start(const Position *position);
void knowledge_add(Knowledge *known, Fact fact);

/* The pegs that may be the digit, a bit for each. */
uint8_t knowledge_places_of(const Knowledge *known, size_t digit);

/* Whether no code can be like that. It may miss a contradiction, but never invents one. */
bool knowledge_is_absurd(const Knowledge *known);
bool knowledge_is_whole(const Knowledge *known);
bool knowledge_covers(const Knowledge *known, const Knowledge *goal);

/* How many digits are left, summed over the pegs. */
int knowledge_doubt(const Knowledge *known);

/* Each adds a fact to the inference, if it is news. */
void knowledge_note_least(const Knowledge *known, Inference *to, size_t digit, int least);
void knowledge_note_most(const Knowledge *known, Inference *to, size_t digit, int most);
void knowledge_note_count(const Knowledge *known, Inference *to, size_t digit, uint8_t count);
void knowledge_note_is(const Knowledge *known, Inference *to, uint8_t peg, size_t digit);
void knowledge_note_is_not(const Knowledge *known, Inference *to, uint8_t peg, Digits digits);

/* ---- A line of reasoning as a list of tactics, which can be played again with some of them left
 * out. That is how a proof loses what it does not need. */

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

/* Leaves out each tactic, and then each subject, without which the plan still `works`. */
typedef bool PlanTest(const Plan *plan, void *context);
void plan_trim(Plan *plan, PlanTest *works, void *context);

/* ---- The simple techniques: each reads one clue, or none, in the light of what is known ---- */

/* All that it finds. `move`, from 0, counts only for a technique that reads a clue. */
Inference technique_apply(Technique technique, const Position *position, uint8_t move,
                          const Knowledge *known);

/* The easiest inference that finds something, from no clue or one of `moves`. Else it has no facts.
 */
Inference technique_easiest(const Position *position, uint32_t moves, const Knowledge *known);

/* All that they show, one after another. */
Knowledge technique_exhaust(const Position *position);

/* Whether a glance shows that no code like that could have earned the move's clue. */
bool technique_sees_clue_broken(const Position *position, uint8_t move, const Knowledge *known);
