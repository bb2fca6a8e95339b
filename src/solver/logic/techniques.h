/* The simple techniques: each reads one clue, or none, in the light of what is known. */
#pragma once

#include "solver/logic/knowledge.h"

bool technique_reads_a_clue(Technique technique);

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
