/* The solver: counting the codes that are left, choosing a guess, and judging one.
 *
 * It is given a budget of work, never of time, so its answers are the same on every machine, with
 * every kernel and any number of threads. Tries are taken as unlimited. On a +unique board it
 * repeats no digit in a guess. It does not use the arena, so it may run on any thread.
 *
 * These are the types that its parts share. */
#pragma once

#include "mastermind/engine.h"

/* What is known of a secret. */
typedef struct {
    Board board;
    Digits digits;
    uint8_t move_count;
    Move moves[TRIES_MAX];
} Position;

typedef enum {
    STRATEGY_SIMPLE,   /* the lowest code that fits */
    STRATEGY_KNUTH,    /* the smallest largest part */
    STRATEGY_EXPECTED, /* the smallest expected part */
    STRATEGY_ENTROPY,  /* the most information */
    STRATEGY_PARTS,    /* the most parts */
    STRATEGY_OPTIMAL,  /* the fewest guesses over all secrets */
    STRATEGY_COUNT,
    STRATEGY_STRONGEST = STRATEGY_COUNT, /* asked for: the best that a player need not wait for */
    STRATEGY_BOOK,                       /* answered: from a book that is not proven optimal */
} Strategy;

typedef enum {
    SOLVED,
    SOLVE_CONTRADICTION, /* no code fits the clues */
    SOLVE_TOO_LARGE,
    SOLVE_INTERRUPTED,
} SolveResult;

/* ---- Choosing a guess while a player waits ---- */

typedef struct {
    Code guess;
    uint32_t candidates;
    Strategy strategy; /* the one that was used */
    bool estimated;    /* chosen from a sample */
} Advice;

/* STRATEGY_STRONGEST takes the first of these that is quick: a book, the optimal search, entropy.
 * On a game's last try the guess is always one that can win.
 * Only STRATEGY_OPTIMAL can give SOLVE_TOO_LARGE. The advice is good only with SOLVED. */
SolveResult advice_for(const Position *position, Strategy strategy, const Progress *progress,
                       Advice *advice);

/* ---- Counting the codes that fit a position, and finding out why none does ---- */

/* How many codes fit, exactly. Also gives `wanted` of them in order, from the one at index `first`,
 * or as many as there are. */
SolveResult census_count(const Position *position, const Progress *progress, uint32_t *count,
                         uint32_t first, uint32_t wanted, Code codes[]);

/* A smallest set of moves whose clues cannot all be true, bit 0 for the first. 0 if they can, or if
 * the work is stopped. */
uint32_t census_contradiction(const Position *position, const Progress *progress);

/* The count alone, which takes some milliseconds at most. */
uint32_t census_size(const Position *position);

/* ---- The luck in a game's clues, measured in guesses.
 *
 * A position's worth is the number of guesses that are still to be expected from it. A clue's luck
 * is the worth after its guess, averaged over the clues that could have come, less the worth after
 * the one that came. So it averages zero for any way of playing, even where the worth is only an
 * estimate; a good estimate just takes out more of the spread. */

typedef struct {
    double total; /* over all the clues */
    /* What each guess threw away: one, plus the worth to be expected after it, less the worth
     * before it. Where the worth is exact, this is the review's cost. */
    double losses[TRIES_MAX];
} Luck;

/* Some code must fit the position. It takes some tens of milliseconds on the largest boards. */
Luck luck_in(const Position *position);

/* About how many microseconds that takes for a usual game, to budget work on many. */
int64_t luck_work(Board board);

/* The mean of perfect play, on a board where the worth is exact. Else 0. */
double luck_perfect_mean(Board board);

/* ---- Positions, from the games that the engine keeps ---- */

/* The position after the first `moves` of a game. */
Position position_in(const Game *game, uint8_t moves);

/* Whether the code may be the secret. */
bool position_allows(const Position *position, Code code);

bool position_is_last_try(const Position *position);

/* ---- Why the code must be what it is: a proof in steps that a person can follow ---- */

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
    /* These set two clues side by side. */
    TECHNIQUE_ALL_ACCOUNTED_FOR, /* guesses with no digit in common have a mark for every peg */
    TECHNIQUE_ONE_PEG_CHANGED,   /* so that peg makes the difference in exact marks */
    TECHNIQUE_ONE_DIGIT_CHANGED, /* so that digit makes the difference in marks */
    TECHNIQUE_SUPPOSE, /* the opposite leads, by techniques of one clue, to a contradiction */
    TECHNIQUE_CASES,   /* the last resort: the opposite leaves a few codes, and none of them fits */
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

enum { FACTS_MAX = 2 * COLOURS_MAX + PEGS_MAX, CHAIN_MAX = 4, CASES_SHOWN = 8, STEPS_MAX = 200 };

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
    /* Of cases: the codes that have the supposed fact and all the facts before, and that fit the
     * clues of `narrowing_moves`. Another of the inference's moves rules each of them out. */
    uint32_t narrowing_moves;
    uint32_t case_count;
    Code cases[CASES_SHOWN];
} Step;

typedef struct {
    uint32_t candidates;
    Code code;               /* if the steps end at one. Else its length is 0 */
    bool is_partial;         /* the steps stop short of `may_be` */
    Digits may_be[PEGS_MAX]; /* exactly the digits that each peg has in some code that fits */
    int64_t work;            /* that it took, in clues read and codes tried */
    size_t step_count;
    Step steps[STEPS_MAX];
} Proof;

/* A step or a fact that the conclusion does not need is left out. */
SolveResult proof_for(const Position *position, const Progress *progress, Proof *proof);

/* The same where just one code is known to fit, which saves counting them. */
void proof_of_one_code(const Position *position, Proof *proof);

/* The earlier facts that an inference leans on, so that it can be checked against its clue alone.
 */
typedef struct {
    uint8_t given_count;
    Fact givens[2 * COLOURS_MAX + 2 * PEGS_MAX];
    /* Digits that are limited only by the places left for them, which the givens show. */
    uint8_t limit_count;
    Fact limits[COLOURS_MAX];
    uint32_t recalled_moves; /* whose clues showed the givens */
    /* With TECHNIQUE_MARKS_NEEDED, the most marks that the guess can earn. Of a broken clue, the
     * fewest or the most that it would have. */
    uint8_t marks;
} Grounds;

/* What goes wrong at the end of a supposition. The first six break a clue. */
typedef enum {
    FAILURE_TOO_MANY_MARKS,
    FAILURE_TOO_FEW_MARKS,
    FAILURE_TOO_MANY_EXACT,
    FAILURE_TOO_FEW_EXACT,
    FAILURE_TOO_MANY_MISPLACED,
    FAILURE_EXACT_ELSEWHERE, /* than a positional clue has it */
    FAILURE_FACTS_CLASH,
    FAILURE_EMPTY_PEG,
    FAILURE_TOO_MANY_DIGITS,
    FAILURE_TOO_FEW_DIGITS,
    FAILURE_COUNT
} Failure;

extern const char *const FAILURE_NAMES[FAILURE_COUNT];

typedef struct {
    Grounds grounds;
    /* Of a supposition. */
    Grounds chain[CHAIN_MAX];
    Failure failure;
    Grounds of_failure;
} StepGrounds;

/* Fills one for each of the proof's first `count` steps. */
void proof_grounds(const Position *position, const Proof *proof, size_t count,
                   StepGrounds grounds[]);

typedef struct {
    uint8_t least; /* copies in the code */
    uint8_t most;
    uint8_t pegs; /* those that it is known to be, bit 0 for the first */
} DigitKnown;

/* What the simple techniques show of each digit. This is quick on any board. */
void proof_of_digits(const Position *position, DigitKnown digits[COLOURS_MAX]);

/* The digits that they show are not in the code. */
Digits proof_digits_out(const Position *position);

/* A fact that the simple techniques show and that the guess goes against, from one clue if one will
 * do; `moves` is then that clue's, and otherwise all. It has no facts if there is none. This is
 * quick on any board. */
Inference proof_against(const Position *position, Code guess);

/* ---- Puzzles: clues that exactly one code fits, graded by their proofs ---- */

/* Whether any code but `secret` fits. It stops at the first, so it is quick on any board. */
bool puzzle_has_other_code(const Position *position, Code secret);

/* From 1 to PUZZLE_LEVEL_MAX. docs/learning.md says what makes each level. */
uint8_t puzzle_level_of(const Proof *proof);

typedef struct {
    Position position; /* none of its clues is spare, and none is a win */
    Code secret;
    uint8_t level;
} Puzzle;

/* One seed gives one puzzle. It is of the level asked for, or of the nearest that is found within a
 * budget of work: a small board has no hard puzzles, and a large one no easy ones. */
SolveResult puzzle_make(Board board, uint8_t level, uint64_t seed, const Progress *progress,
                        Puzzle *puzzle);

/* ---- Judging the moves of a game ---- */

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

extern const char *const REVIEW_VERDICT_NAMES[VERDICT_COUNT];

/* docs/coach.md defines cost, luck and the verdicts. */
typedef struct {
    uint32_t before; /* codes that fitted */
    uint32_t after;
    Verdict verdict;
    Code best; /* the guess itself, if none was better */
    bool cost_known;
    uint8_t luck;
    double cost;
    double expected_after;      /* the codes that the guess leaves on average, */
    double best_expected_after; /* and that the best guess leaves */
    double loss;                /* the cost, or else an estimate of it */
} MoveReview;

/* Fills one review for each of the position's moves. */
SolveResult review_moves(const Position *position, const Progress *progress, MoveReview reviews[]);

/* ---- Habits: the kinds of move by which a player loses guesses. docs/learning.md defines them. */

typedef enum {
    HABIT_NONE,
    /* Of two that explain the same moves, the earlier is named. */
    HABIT_WEAK_OPENING,
    HABIT_MISSING_A_CERTAIN_CODE,
    HABIT_TESTING_A_COLOUR_THAT_IS_OUT,
    HABIT_CHANGING_TOO_LITTLE,
    HABIT_CHANGING_TOO_MUCH,
    HABIT_IGNORING_A_CLUE,
    HABIT_WEAK_TESTS,
    HABIT_GIVING_UP,
    HABIT_COUNT
} Habit;

/* NULL for HABIT_NONE. */
extern const char *const HABIT_NAMES[HABIT_COUNT];

/* A move that loses less than this is sound, whatever it looks like. */
#define SOUND_LOSS_LIMIT 0.1

/* The habits that a guess would show if it were not sound: bit h for the habit h. */
uint32_t habits_of_guess(const Position *before, Code guess);

/* What each habit has cost in one game. A move may count under several. */
typedef struct {
    uint32_t moves[HABIT_COUNT];  /* bit 0 for the first */
    double losses[TRIES_MAX + 1]; /* giving up counts as one more move */
} GameHabits;

/* `losses` has one for each move. Those before `first`, from 0, were not the player's choice. */
GameHabits habits_of_game(const Game *game, const double losses[], uint8_t first);

/* What cost most in one game: HABIT_NONE if every move was sound. */
Habit habits_diagnose_game(const GameHabits *game);

/* Of the moves that show the habit, from 1. It is 0 if none does. */
uint8_t habits_costliest_move(const GameHabits *game, Habit habit);

typedef enum { TREND_UNKNOWN, TREND_FADING, TREND_STEADY, TREND_GROWING, TREND_COUNT } Trend;

typedef struct {
    Habit habit;  /* HABIT_NONE unless one comes often enough to be more than a slip */
    size_t games; /* that show it */
    double loss;  /* in guesses a game, over all the games */
    Trend trend;
} PlayerHabit;

/* The oldest game comes first. */
PlayerHabit habits_diagnose_player(const GameHabits games[], size_t count);

/* ---- Drills: a position and a few guesses to choose from, of which all but one show a habit */

enum { DRILL_CHOICE_COUNT = 3 };

typedef struct {
    Position position;
    Code choices[DRILL_CHOICE_COUNT];
    uint8_t right; /* from 0 */
} DrillQuestion;

/* Whether the right choice is the one that may be the secret. Else it is the one that leaves the
 * fewest codes. */
bool drill_asks_what_fits(Habit habit);

/* `played` becomes a wrong choice if it is fit to be one. False if the position makes no question.
 */
bool drill_question_from(const Position *position, Habit habit, Code played, uint64_t seed,
                         DrillQuestion *question);

/* On the classic board. */
DrillQuestion drill_question_made_up(Habit habit, uint64_t seed);

/* How many codes the guess leaves on average: an estimate where very many fit. */
double drill_codes_left_by(const Position *position, Code guess);

/* ---- The computer as a rival, from one that forgets clues as a beginner does to a perfect one. */

/* Its next guess, which the board's rules allow. It is given the clues and never the secret. `seed`
 * is drawn once for a game, and is what makes one game differ from the next. */
SolveResult rival_guess(const Position *position, uint8_t level, uint64_t seed,
                        const Progress *progress, Code *guess);

/* ---- Playing a strategy against every secret of a board ---- */

enum {
    THREADS_MAX = 64,
    /* Guesses for one secret. A wide margin over what the strategies take, not a proven bound. */
    DEPTH_MAX = 64,
};

/* A guess, and what to guess after each clue that does not win. */
typedef struct Tree Tree;
struct Tree {
    Code guess;
    Clue clue; /* the one that led here */
    uint16_t branch_count;
    uint32_t candidates;
    Tree *branches;
};

typedef struct {
    Board board;
    Strategy strategy;
    const Code *first; /* NULL to let the strategy choose */
    unsigned threads;
    /* With STRATEGY_OPTIMAL, if not 0: try only this many guesses in each position that is
     * supposed, and more in those of the tree. The result is then not proven, and the board may be
     * larger. Books are made this way. */
    unsigned breadth;
    uint32_t exact_up_to; /* with a breadth: a branch of so many candidates or fewer is searched in
                             full */
} StrategyRequest;

typedef struct {
    Tree tree;
    uint64_t total; /* guesses, over all secrets */
    uint32_t worst;
    uint32_t histogram[DEPTH_MAX]; /* [0] counts the secrets found in one guess */
} StrategyResult;

const char *strategy_name(Strategy strategy);

/* The most secrets for which the work is worth starting. */
uint32_t strategy_secrets_max(const StrategyRequest *request);

/* Always searches; never reads a book. Free the result's tree whatever is returned. */
SolveResult strategy_play(const StrategyRequest *request, const Progress *progress,
                          StrategyResult *result);

void strategy_tree_free(Tree *tree);
