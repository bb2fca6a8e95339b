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

/* ---- A clue beside what is known ---- */

typedef struct {
    const Knowledge *known;
    int marks;
    int all_earn_least;
    int all_earn_most;
    /* For each digit: the fewest and the most marks that it can earn, and its pegs in the guess. */
    int earns_least[COLOURS_MAX];
    int earns_most[COLOURS_MAX];
    uint8_t pegs_of[COLOURS_MAX];
    /* The pegs of the guess that may be exact, and those that are known to be. */
    uint8_t may_be_exact;
    uint8_t are_exact;
    Clue clue;
    Code guess;
} Reading;

Reading reading_of(const Move *move, const Knowledge *known);

/* The fewest misplaced marks that the digit can earn, and that all of them can. */
int reading_misplaced_at_least(const Reading *reading, size_t digit);
int reading_all_misplaced_at_least(const Reading *reading);

/* How a glance shows that no code like that could have earned the clue, or else FAILURE_COUNT. */
Failure reading_failure(const Reading *reading, bool positional);

/* ---- The simple techniques: each reads up to two clues in the light of what is known ---- */

/* All that it finds in the clues of `moves`, which are as many as it reads. */
Inference technique_apply(Technique technique, const Position *position, uint32_t moves,
                          const Knowledge *known);

/* The easiest inference that finds something, from no clue or one of `moves`. Else it has no facts.
 */
Inference technique_easiest(const Position *position, uint32_t moves, const Knowledge *known);

/* The same, but failing those it sets two of the clues side by side. */
Inference technique_next(const Position *position, uint32_t moves, const Knowledge *known);

/* All that they show, one after another. */
Knowledge technique_exhaust(const Position *position);

/* ---- Cases: the codes that a supposition leaves, each with a clue that rules it out ---- */

/* Work is counted in clues read and codes tried. */
typedef int64_t Budget;

/* A step that rules a digit off a peg: with as few narrowing clues, and then as few cases, as it
 * can find. It has no facts if there is none, or if there are too many codes to try. */
Step cases_find(const Position *position, const Knowledge *known, Budget *budget);

/* The step for that supposition and those narrowing clues, if it has at most `most` cases. */
Step cases_step(const Position *position, const Knowledge *known, Fact supposed,
                uint32_t narrowing_moves, uint32_t most, Budget *budget);
