#include "mastermind/solver/census.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"
#include "solver/counting/halves.h"
#include "solver/counting/sweep.h"
#include "solver/fitting.h"

/* ---- Counting and listing ---- */

typedef struct {
    uint32_t count;
    uint32_t first;
    uint32_t wanted;
    Code *codes;
} Listing;

/* A block that can hold none of the wanted codes is only counted. */
static void list_some(Sweep *sweep, size_t first) {
    Listing *listing = sweep->context;
    Lanes lanes = sweep_allowed_by_all(sweep, first);
    bool in_reach = listing->count + LANES > listing->first &&
                    listing->count < listing->first + listing->wanted;
    for (; in_reach && lanes; lanes &= lanes - 1) {
        uint32_t place =
            listing->count - listing->first; /* wraps round to far too many before `first` */
        if (place < listing->wanted) {
            size_t lane = (size_t)__builtin_ctzll(lanes);
            listing->codes[place] =
                model_unpack(sweep->model, codes_at(&sweep->secrets, first + lane));
        }
        listing->count++;
    }
    listing->count += (uint32_t)__builtin_popcountll(lanes);
    sweep->is_over = listing->count >= listing->first + listing->wanted;
}

SolveResult census_count(const Position *position, const Progress *progress, uint32_t *count,
                         uint32_t first, uint32_t wanted, Code codes[]) {
    Model model = model_for(position->board, position->digits);
    Listing listing = {.first = first, .wanted = wanted, .codes = codes};
    *count = census_size(position);
    if (wanted && first < *count && !sweep_secrets(&model, position, progress, list_some, &listing))
        return SOLVE_INTERRUPTED;
    return *count ? SOLVED : SOLVE_CONTRADICTION;
}

static uint32_t count_fitting(const Position *position, bool any_will_do) {
    Model model = model_for(position->board, position->digits);
    Lots lots = halves_find(&model, position, any_will_do);
    halves_free(&lots);
    return lots.codes;
}

uint32_t census_size(const Position *position) {
    return position->move_count ? count_fitting(position, false)
                                : board_secret_count(position->board);
}

/* ---- Contradictions ----
 * A bit for each set of moves says whether some code fits them all. A set can be true just if it
 * lies within the set that some secret fits, so one sweep serves for all of them. The price is 2^n
 * bits for n moves: 128 MB at TRIES_MAX. */

/* Lanes past the end of the list fit no move. They note the empty set, which is true anyway. */
static void note_moves_fitted(Sweep *sweep, size_t first) {
    uint64_t *can_be_true = sweep->context;
    uint32_t fitted[LANES] = {0};
    Lanes all = lanes_within(first, sweep->secrets.count);
    for (size_t move = 0; move < sweep->position->move_count; move++)
        for (Lanes lanes = sweep_allowed_by(sweep, move, first, all); lanes; lanes &= lanes - 1)
            fitted[__builtin_ctzll(lanes)] |= 1U << move;
    for (size_t lane = 0; lane < LANES; lane++)
        can_be_true[fitted[lane] / 64] |= (uint64_t)1 << fitted[lane] % 64;
}

/* What can be true stays so with a move left out. One pass for each move copies every set's bit to
 * the set without that move; any subset is reached by leaving out its missing moves in that order.
 * The first six moves pick a bit within a word, and the others pick the word. */
static void spread_to_subsets(uint64_t sets[], size_t words) {
    static const uint64_t HAS_MOVE[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                        0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    for (size_t word = 0; word < words; word++)
        for (size_t move = 0; move < COUNT(HAS_MOVE); move++)
            sets[word] |= (sets[word] & HAS_MOVE[move]) >> (1U << move);
    for (size_t move_bit = 1; move_bit < words; move_bit *= 2)
        for (size_t word = 0; word < words; word++)
            sets[word] |= sets[word | move_bit];
}

/* The next higher number with as many bits set (Gosper's hack). Adding the lowest bit clears the
 * lowest run of ones and sets the bit above it. The rest of that run goes back at the bottom. */
static uint64_t next_set_of_its_size(uint64_t set) {
    uint64_t carried = set + (set & -set);
    uint64_t rest_of_run = (set ^ carried) >> (2 + __builtin_ctzll(set));
    return carried | rest_of_run;
}

/* Of the numbers below `sets` whose bit is clear, the lowest with the fewest members; or 0. */
static uint64_t smallest_missing(const uint64_t bits[], uint64_t sets) {
    for (uint64_t lowest = 1; lowest < sets; lowest = lowest * 2 + 1) {
        for (uint64_t set = lowest; set < sets; set = next_set_of_its_size(set)) {
            bool is_present = bits[set / 64] >> set % 64 & 1;
            if (!is_present)
                return set;
        }
    }
    return 0;
}

/* As smallest_missing, by trying each set alone; or 0 if that would take as long as the sweep. */
static uint32_t contradiction_of_few(const Position *position) {
    enum { SETS_TRIED_MAX = 100, SECRETS_SWEPT_IN_THE_TIME_OF_ONE = 1 << 19 };
    uint64_t sets = (uint64_t)1 << position->move_count;
    size_t tries =
        MIN(board_secret_count(position->board) / SECRETS_SWEPT_IN_THE_TIME_OF_ONE, SETS_TRIED_MAX);
    for (uint64_t lowest = 1; lowest < sets; lowest = lowest * 2 + 1) {
        for (uint64_t set = lowest; set < sets; set = next_set_of_its_size(set)) {
            if (!tries--)
                return 0;

            Position part = {.board = position->board, .digits = position->digits};
            for (size_t i = 0; i < position->move_count; i++)
                if (set >> i & 1)
                    part.moves[part.move_count++] = position->moves[i];
            if (!count_fitting(&part, true))
                return (uint32_t)set;
        }
    }
    return 0;
}

uint32_t census_contradiction(const Position *position, const Progress *progress) {
    uint32_t of_few = contradiction_of_few(position);
    if (of_few)
        return of_few;
    Model model = model_for(position->board, position->digits);
    uint64_t sets = (uint64_t)1 << position->move_count;
    size_t words = MAX(sets / 64, 1);
    uint64_t *can_be_true = memory_allocate(words, sizeof *can_be_true);
    uint64_t found = 0;
    if (sweep_secrets(&model, position, progress, note_moves_fitted, can_be_true)) {
        spread_to_subsets(can_be_true, words);
        found = smallest_missing(can_be_true, sets);
    }
    free(can_be_true);
    return (uint32_t)found;
}
