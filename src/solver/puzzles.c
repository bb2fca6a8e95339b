/* Puzzles: clues that just one code fits, graded by the effort of their proofs. One clue at a time
 * is changed until a puzzle is of its level. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "solver/logic/logic.h"
#include "solver/model.h"

/* ---- Grading ---- */

enum {
    PLAIN_STEP = 1,
    SUBTLE_STEP = 5,
    SUPPOSITION = 12, /* so even the shortest is past the first two levels */
    LINK_OF_A_SUPPOSITION = 2,
    TRYING_CASES = 40,
    UNFINISHED = 1000,
};

/* Where each level starts, and where the last is no longer a pleasure. */
static const int EFFORTS[PUZZLE_LEVEL_MAX + 1] = {3, 6, 13, 28, 55, 130};

static int effort_of_step(const Step *step) {
    Technique technique = step->inference.technique;
    if (technique == TECHNIQUE_CASES)
        return TRYING_CASES;
    if (technique == TECHNIQUE_SUPPOSE)
        return SUPPOSITION + LINK_OF_A_SUPPOSITION * step->chain_length;
    return technique < TECHNIQUE_NO_MISPLACED ? PLAIN_STEP : SUBTLE_STEP;
}

static int grade_effort_of(const Proof *proof) {
    int effort = proof->is_partial ? UNFINISHED : 0;
    for (size_t i = 0; i < proof->step_count; i++)
        effort += effort_of_step(&proof->steps[i]);
    return effort;
}

static uint8_t grade_level_of(int effort) {
    uint8_t level = 1;
    while (level < PUZZLE_LEVEL_MAX && effort >= EFFORTS[level])
        level++;
    return level;
}

/* How far the effort is from the level's: 0 within it. */
static int grade_distance(int effort, uint8_t level) {
    return MAX(EFFORTS[level - 1] - effort, 0) + MAX(effort + 1 - EFFORTS[level], 0);
}

/* Whether it ends at the code without trying every case. */
static bool grade_is_fair(const Proof *proof) {
    for (size_t i = 0; i < proof->step_count; i++)
        if (proof->steps[i].inference.technique == TECHNIQUE_CASES)
            return false;
    return !proof->is_partial;
}

static bool grade_allows_suppositions(uint8_t level) {
    return EFFORTS[level] > SUPPOSITION + PLAIN_STEP;
}

/* ---- Making ---- */

/* Most sets of clues make a middling puzzle. So one is drawn, and then changed a clue at a time,
 * keeping each change that brings it no further from the level that is wanted. */

enum {
    BUDGET = 3000000,
    BUDGET_FOR_A_SECRET =
        4000, /* A small board has few puzzles, so more work would find no others. */
    BRANCHES_FOR_ONE_WORK = 8, /* a branch of the search for other codes is less than a clue read */
    WORK_OF_A_DRAFT = 300,     /* which bounds the drafts on the smallest boards */
    PATIENCE = 60,             /* changes that bring it no nearer, before it starts afresh */
    /* A proof is slow, and seldom ends, if the simple steps leave more digits than this on the
       pegs. */
    DOUBT_WORTH_A_PROOF = 30,
    FAR = 1000, /* the distance of what has no proof that a person can follow */
    CLUES_MIN = 2,
};

uint8_t puzzle_level_of(const Proof *proof) {
    return grade_level_of(grade_effort_of(proof));
}

bool puzzle_has_other_code(const Position *position, Code secret) {
    return fitting_other(position, secret, &(Code){0}, &(int64_t){0});
}

typedef struct {
    uint8_t level;
    uint64_t random;
    int64_t budget;
    int64_t work;
    int64_t branches;
    Proof *proof;
} Maker;

static uint32_t draw(Maker *maker, uint32_t limit) {
    return scramble_below(&maker->random, limit);
}

/* A guess of few different digits tends to be easy to read, so each has a palette of its own. Where
 * the secret repeats no digit, a guess does not either. */
static Code draw_guess(Maker *maker, const Position *position) {
    Board board = position->board;
    if (board.unique)
        return code_at(board, position->digits, draw(maker, board_secret_count(board)));
    Code guess = {.length = board.pegs};
    uint8_t palette[2 * PEGS_MAX];
    uint32_t size = 2 + draw(maker, 2U * board.pegs - 1);
    for (size_t i = 0; i < size; i++)
        palette[i] = digits_at(position->digits, draw(maker, board.colours));
    for (size_t peg = 0; peg < board.pegs; peg++)
        guess.digit[peg] = palette[draw(maker, size)];
    return guess;
}

static void remove_clue(Position *position, size_t index) {
    position->move_count--;
    memmove(&position->moves[index], &position->moves[index + 1],
            (position->move_count - index) * sizeof *position->moves);
}

/* Each new clue rules out another code. It can always be found: to guess that code would do. */
static bool add_needed_clues(Maker *maker, Puzzle *draft) {
    Position *position = &draft->position;
    bool positional = position->board.positional;
    for (Code other; fitting_other(position, draft->secret, &other, &maker->branches);) {
        if (position->move_count == TRIES_MAX)
            return false;
        Move *move = &position->moves[position->move_count++];
        do {
            move->guess = draw_guess(maker, position);
            move->clue = clue_for(draft->secret, move->guess, positional);
        } while (code_equal(move->guess, draft->secret) || move_allows(move, other, positional));
    }
    return true;
}

/* A clue that is needed stays so when others go, so one pass is enough. */
static void remove_spare_clues(Maker *maker, Puzzle *draft) {
    for (size_t i = draft->position.move_count; i-- > 0;) {
        Position without = draft->position;
        remove_clue(&without, i);
        if (!fitting_other(&without, draft->secret, &(Code){0}, &maker->branches))
            draft->position = without;
    }
}

/* 0 for a puzzle that is wanted. Sets the draft's level, unless it is not worth a proof. */
static int distance_of(Maker *maker, Puzzle *draft) {
    const Position *position = &draft->position;
    Knowledge known = technique_exhaust(position);
    int doubt = knowledge_doubt(&known) - position->board.pegs;
    draft->level = 0;
    if (doubt > (grade_allows_suppositions(maker->level) ? DOUBT_WORTH_A_PROOF : 0))
        return FAR + doubt;
    proof_of_one_code(position, maker->proof);
    maker->work += maker->proof->work;
    int effort = grade_effort_of(maker->proof);
    draft->level = grade_level_of(effort);
    if (!grade_is_fair(maker->proof))
        return FAR + doubt;
    return grade_distance(effort, maker->level) + (position->move_count < CLUES_MIN);
}

static Puzzle blank_puzzle(Maker *maker, Board board) {
    Digits digits = digits_standard(board.colours);
    return (Puzzle){.position = {.board = board, .digits = digits},
                    .secret = code_at(board, digits, draw(maker, board_secret_count(board)))};
}

/* Returns the distance of what the draft has become. */
static int change_a_clue(Maker *maker, Puzzle *draft) {
    maker->work += WORK_OF_A_DRAFT;
    if (draft->position.move_count)
        remove_clue(&draft->position, draw(maker, draft->position.move_count));
    if (!add_needed_clues(maker, draft))
        return INT_MAX;
    remove_spare_clues(maker, draft);
    return distance_of(maker, draft);
}

static bool has_budget(const Maker *maker) {
    return maker->work + maker->branches / BRANCHES_FOR_ONE_WORK < maker->budget;
}

/* From a new secret, until it has arrived or is stuck. Returns the puzzle's distance. */
static int climb(Maker *maker, const Progress *progress, Puzzle *puzzle) {
    int distance = INT_MAX;
    for (int idle = 0; distance && !progress_stopped(progress); idle++) {
        if (distance < INT_MAX && (idle > PATIENCE || !has_budget(maker)))
            break;
        Puzzle draft = *puzzle;
        int draft_distance = change_a_clue(maker, &draft);
        if (draft_distance < distance)
            idle = 0;
        if (draft_distance <= distance && draft_distance < INT_MAX) {
            distance = draft_distance;
            *puzzle = draft;
        }
    }
    return distance;
}

SolveResult puzzle_make(Board board, uint8_t level, uint64_t seed, const Progress *progress,
                        Puzzle *puzzle) {
    Maker maker = {.level = level,
                   .budget = MIN(BUDGET, (int64_t)BUDGET_FOR_A_SECRET * board_secret_count(board)),
                   .random = scramble(seed),
                   .proof = memory_allocate(1, sizeof(Proof))};
    for (int nearest = INT_MAX; nearest && has_budget(&maker) && !progress_stopped(progress);) {
        Puzzle found = blank_puzzle(&maker, board);
        int distance = climb(&maker, progress, &found);
        if (distance < nearest) {
            nearest = distance;
            *puzzle = found;
        }
    }
    bool stopped = progress_stopped(progress);
    if (!stopped && !puzzle->level) {
        proof_of_one_code(&puzzle->position, maker.proof);
        puzzle->level = puzzle_level_of(maker.proof);
    }
    free(maker.proof);
    return stopped ? SOLVE_INTERRUPTED : SOLVED;
}
