#include "solver/coach/census.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"

enum { LISTED_PEGS = 5 }; /* a large board is listed in pieces that fit the cache */

typedef struct Sweep Sweep;

/* Is given each block of secrets in turn. */
typedef void Visitor(Sweep *sweep, size_t first);

/* A clue is the same with secret and guess swapped, so here the secrets fill the kernel's lanes and
 * the moves are its targets. */
struct Sweep {
    const Model *model;
    const Position *position;
    Target targets[TRIES_MAX];
    Packed guesses[TRIES_MAX];
    CodeList secrets;
    void *context;
};

/* Of the secrets in `lanes`, those that a move allows. */
static Lanes allowed_by(const Sweep *sweep, size_t move, size_t first, Lanes lanes) {
    const Model *model = sweep->model;
    Clue clue = sweep->position->moves[move].clue;
    Row clues;
    model->kernel->mark(&sweep->secrets, first, &sweep->targets[move], 1, &clues, 1);
    lanes &= model->kernel->equal(&clues, (uint8_t)sorted_clue_id(clue));
    if (!model->board.positional)
        return lanes;
    ClueId marks = clue_id(model, clue);
    for (Lanes left = lanes; left; left &= left - 1) {
        size_t lane = (size_t)__builtin_ctz(left);
        if (positional_mark(model->board.pegs, list_at(&sweep->secrets, first + lane),
                            sweep->guesses[move]) != marks)
            lanes ^= (Lanes)1 << lane;
    }
    return lanes;
}

static Lanes allowed_by_all(const Sweep *sweep, size_t first) {
    Lanes lanes = lanes_within(first, sweep->secrets.count);
    /* The latest clue first: it was mostly chosen to tell the most. */
    for (size_t move = sweep->position->move_count; lanes && move-- > 0;)
        lanes = allowed_by(sweep, move, first, lanes);
    return lanes;
}

static bool sweep_secrets(const Model *model, const Position *position, const Progress *progress,
                          Visitor *visit, void *context) {
    uint8_t pegs = model->board.pegs;
    Sweep sweep = {.model = model, .position = position, .secrets.pegs = pegs, .context = context};
    for (size_t i = 0; i < position->move_count; i++) {
        sweep.guesses[i] = pack(model, position->moves[i].guess);
        Entry guess = entry_for(pegs, sweep.guesses[i]);
        make_targets(&sweep.targets[i], pegs, &guess, 1);
    }
    Model heads = *model;
    heads.board.pegs = (uint8_t)(pegs - MIN(pegs, LISTED_PEGS));
    for (uint32_t i = 0; i < board_secret_count(heads.board) && !progress_stopped(progress); i++) {
        list_secrets(&sweep.secrets, model, pack(model, code_at(heads.board, model->digits, i)),
                     heads.board.pegs);
        for (size_t first = 0; first < sweep.secrets.count; first += LANES)
            visit(&sweep, first);
    }
    list_free(&sweep.secrets);
    return !progress_stopped(progress);
}

/* ---- Keeping them, or a sample ---- */

/* Each code has a ticket: its block's scrambled number, plus its lane. One in `rarity` is kept,
 * those whose tickets end in zeros, and when the room runs out the rarity doubles. */
typedef struct {
    Candidates *candidates;
    uint32_t *tickets; /* of those kept */
    uint32_t rarity;
    uint32_t blocks;
} Keeper;

static void thin_out(Keeper *keeper) {
    Entries *kept = &keeper->candidates->kept;
    keeper->rarity *= 2;
    size_t count = 0;
    for (size_t i = 0; i < kept->count; i++) {
        kept->items[count] = kept->items[i];
        keeper->tickets[count] = keeper->tickets[i];
        count += keeper->tickets[i] % keeper->rarity == 0;
    }
    kept->count = count;
}

static void keep_some(Sweep *sweep, size_t first) {
    Keeper *keeper = sweep->context;
    Candidates *candidates = keeper->candidates;
    Entries *kept = &candidates->kept;
    Lanes lanes = allowed_by_all(sweep, first);
    if (!lanes)
        return;
    if (!candidates->count)
        candidates->lowest = list_at(&sweep->secrets, first + (size_t)__builtin_ctz(lanes));
    candidates->count += (uint32_t)__builtin_popcount(lanes);
    if (kept->count > CANDIDATES_KEPT_MAX)
        thin_out(keeper);
    uint32_t ticket = (uint32_t)scramble(keeper->blocks++);
    for (uint32_t lane = -ticket & (keeper->rarity - 1); lane < LANES; lane += keeper->rarity) {
        if (lanes >> lane & 1) {
            keeper->tickets[kept->count] = ticket + lane;
            kept->items[kept->count++] =
                entry_for(sweep->secrets.pegs, list_at(&sweep->secrets, first + lane));
        }
    }
}

bool find_candidates(const Model *model, const Position *position, const Progress *progress,
                     Candidates *candidates) {
    size_t room = MIN(board_secret_count(model->board), CANDIDATES_KEPT_MAX) + LANES;
    *candidates = (Candidates){.kept.items = reallocate(NULL, room, sizeof(Entry))};
    Keeper keeper = {
        .candidates = candidates, .tickets = reallocate(NULL, room, sizeof(uint32_t)), .rarity = 1};
    bool finished = sweep_secrets(model, position, progress, keep_some, &keeper);
    free(keeper.tickets);
    return finished;
}

bool narrow_candidates(const Model *model, const Position *position, const Progress *progress,
                       Candidates *candidates) {
    if (!has_all(candidates)) {
        candidates_free(candidates);
        return find_candidates(model, position, progress, candidates);
    }
    const Move *move = &position->moves[position->move_count - 1];
    Entry guess = entry_for(model->board.pegs, pack(model, move->guess));
    ClueId clue = clue_id(model, move->clue);
    Entries *kept = &candidates->kept;
    candidates->count = 0;
    for (size_t i = 0; i < kept->count; i++)
        if (mark(model, kept->items[i], guess) == clue)
            kept->items[candidates->count++] = kept->items[i];
    kept->count = candidates->count;
    candidates->lowest = kept->items[0].code;
    return true;
}

void candidates_free(Candidates *candidates) {
    free(candidates->kept.items);
}

/* One from each of `count` equal stretches, at a scrambled place in it. */
Entries sample_of(Entries entries, size_t count) {
    count = MIN(count, entries.count);
    Entries sample = {.items = allocate(count, sizeof(Entry)), .count = count};
    for (size_t i = 0; i < count; i++) {
        size_t start = i * entries.count / count;
        size_t end = (i + 1) * entries.count / count;
        sample.items[i] = entries.items[start + scramble(i) % MAX(end - start, 1)];
    }
    return sample;
}

/* ---- Counting and listing ---- */

typedef struct {
    uint32_t count;
    uint32_t first;
    uint32_t wanted;
    Code *codes;
} Listing;

static void list_some(Sweep *sweep, size_t first) {
    Listing *listing = sweep->context;
    Lanes lanes = allowed_by_all(sweep, first);
    bool in_reach = listing->count + LANES > listing->first &&
                    listing->count < listing->first + listing->wanted;
    for (; in_reach && lanes; lanes &= lanes - 1, listing->count++)
        if (listing->count - listing->first < listing->wanted)
            listing->codes[listing->count - listing->first] = unpack(
                sweep->model, list_at(&sweep->secrets, first + (size_t)__builtin_ctz(lanes)));
    listing->count += (uint32_t)__builtin_popcount(lanes);
}

SolveResult count_codes(const Position *position, const Progress *progress, uint32_t *count,
                        uint32_t first, uint32_t wanted, Code codes[]) {
    Model model = model_for(position->board, position->digits);
    Listing listing = {.first = first, .wanted = wanted, .codes = codes};
    if (!sweep_secrets(&model, position, progress, list_some, &listing))
        return SOLVE_INTERRUPTED;
    *count = listing.count;
    return listing.count ? SOLVED : SOLVE_CONTRADICTION;
}

/* ---- Contradictions ----
 * A bit for each set of moves says whether some code fits them all. */

static void note_moves_fitted(Sweep *sweep, size_t first) {
    uint64_t *can_be_true = sweep->context;
    uint32_t fitted[LANES] = {0};
    Lanes all = lanes_within(first, sweep->secrets.count);
    for (size_t move = 0; move < sweep->position->move_count; move++)
        for (Lanes lanes = allowed_by(sweep, move, first, all); lanes; lanes &= lanes - 1)
            fitted[__builtin_ctz(lanes)] |= 1U << move;
    for (size_t lane = 0; lane < LANES; lane++)
        can_be_true[fitted[lane] / 64] |= (uint64_t)1 << fitted[lane] % 64;
}

/* What can be true stays so with a move left out. The first six moves pick a bit within a word. */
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

/* The next higher number with as many bits set. */
static uint64_t next_set_of_its_size(uint64_t set) {
    uint64_t carried = set + (set & -set);
    return carried | (set ^ carried) >> (2 + __builtin_ctzll(set));
}

uint32_t smallest_contradiction(const Position *position, const Progress *progress) {
    Model model = model_for(position->board, position->digits);
    uint64_t sets = (uint64_t)1 << position->move_count;
    size_t words = MAX(sets / 64, 1);
    uint64_t *can_be_true = allocate(words, sizeof *can_be_true);
    uint64_t found = 0;
    if (sweep_secrets(&model, position, progress, note_moves_fitted, can_be_true)) {
        spread_to_subsets(can_be_true, words);
        for (uint64_t lowest = 1; !found && lowest < sets; lowest = lowest * 2 + 1)
            for (uint64_t set = lowest; !found && set < sets; set = next_set_of_its_size(set))
                found = can_be_true[set / 64] >> set % 64 & 1 ? 0 : set;
    }
    free(can_be_true);
    return (uint32_t)found;
}
