/* What the facts so far say about the code. */
#pragma once

#include "mastermind/solver/proof.h"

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
