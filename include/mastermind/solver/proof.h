/* Why the code must be what it is: a proof in steps that a person can follow. */
#pragma once

#include "mastermind/solver/solver.h"

/* Easiest first. */
typedef enum {
    TECHNIQUE_NO_MARKS,       /* so none of the guess's digits is in the code */
    TECHNIQUE_LAST_DIGIT,     /* all others are ruled out for a peg */
    TECHNIQUE_ONLY_PLACE,     /* a digit has as many places left as it needs */
    TECHNIQUE_PLACED_MARKS,   /* a positional clue, read peg by peg */
    TECHNIQUE_NO_EXACT,       /* so no digit stands where the guess has it */
    TECHNIQUE_MARKS_USED,     /* known digits take all the marks */
    TECHNIQUE_MARKS_NEEDED,   /* the other digits cannot earn so many */
    TECHNIQUE_EXACT_USED,     /* known pegs take all the exact marks */
    TECHNIQUE_EXACT_NEEDED,   /* no other peg can be exact */
    TECHNIQUE_NO_MISPLACED,   /* so a digit is in the code only if it is in its place */
    TECHNIQUE_PEGS_USED,      /* known digits leave too few pegs */
    TECHNIQUE_PEGS_NEEDED,    /* the other digits cannot fill the code */
    TECHNIQUE_FEW_MARKS,      /* more copies of a digit would have earned more */
    TECHNIQUE_MISPLACED_USED, /* digits known to be out of place take all the misplaced marks */
    TECHNIQUE_SUPPOSE,        /* the opposite leads, by the techniques above, to a contradiction */
    TECHNIQUE_CASES,          /* the last resort: every code that is left is tried */
    TECHNIQUE_COUNT
} Technique;

extern const char *const TECHNIQUE_NAMES[TECHNIQUE_COUNT];

/* How often a digit comes in the code, or which digits a peg may be. */
typedef struct {
    bool of_peg;
    uint8_t subject; /* the digit, or the peg from 0 */
    uint8_t least;   /* of a digit */
    uint8_t most;
    Digits digits;    /* of a peg */
    Digits ruled_out; /* those that it has just lost; none if the fact names its one digit */
} Fact;

enum { FACTS_MAX = 2 * COLOURS_MAX + PEGS_MAX, CHAIN_MAX = 4, STEPS_MAX = 200 };

/* Each fact follows from the board, the clues of `moves` and the facts before. */
typedef struct {
    Technique technique;
    uint32_t moves; /* bit 0 for the first */
    Digits takers;  /* where marks are used up: the digits that take them */
    uint8_t fact_count;
    Fact facts[FACTS_MAX];
} Inference;

typedef struct {
    Inference inference;
    /* Of a supposition: what would follow from it, and the move, from 1, whose clue would then be
     * wrong. That is 0 if the pegs could not be filled at all. */
    Fact supposed;
    uint8_t chain_length;
    Inference chain[CHAIN_MAX];
    uint8_t broken_move;
} Step;

typedef struct {
    uint32_t candidates;
    Code code;       /* if the steps end at one. Else its length is 0 */
    bool is_partial; /* the budget of work ran out, so more may follow from the clues */
    Digits may_be[PEGS_MAX];
    int64_t work; /* that it took, in clues read and codes tried */
    size_t step_count;
    Step steps[STEPS_MAX];
} Proof;

/* Where several codes fit, the steps give all that the simple techniques show, and a little more. A
 * step or a fact that the conclusion does not need is left out. */
SolveResult proof_for(const Position *position, const Progress *progress, Proof *proof);

/* The same where just one code is known to fit, which saves counting them. */
void proof_of_one_code(const Position *position, Proof *proof);

typedef struct {
    uint8_t least; /* copies in the code */
    uint8_t most;
    uint8_t pegs; /* those that it is known to be, bit 0 for the first */
} DigitKnown;

/* What the simple techniques show of each digit. This is quick on any board. */
void proof_of_digits(const Position *position, DigitKnown digits[COLOURS_MAX]);

/* A fact that the simple techniques show and that the guess goes against, from one clue if one will
 * do; `moves` is then that clue's, and otherwise all. It has no facts if there is none. This is
 * quick on any board. */
Inference proof_against(const Position *position, Code guess);
