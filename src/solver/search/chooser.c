#include "solver/search/chooser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"
#include "solver/split.h"

enum {
    /* From this many candidates, testing a guess for symmetry costs less than marking it. */
    FULL_PRUNING_FROM = 400,
    PERFECT_SEARCH_MAX = 12, /* candidates: beyond this a perfect guess is too rare to look for */
    ENTROPY_SCALE = 1 << 20,
    SMALL_SIZES = 256,
    MIX_BUCKETS_MAX = 1 << 16,
};

/* How well a guess splits the candidates: lower is better. Whole, so that ties are exact. */
typedef uint64_t Merit;

struct Chooser {
    const Model *model;
    Strategy strategy;
    const Progress *progress;
    Merit small_weights[SMALL_SIZES];
    uint32_t in_order[ROWS_MAX];
    Row rows[ROWS_MAX];
    Split split;
    CodeList guesses;
    /* The choice in hand. */
    Entries candidates;
    Target *targets;
    size_t target_capacity;
    Packed best;
    Merit best_merit;
    Merit ideal; /* no guess can be below this */
};

/* What a part adds to the merit of its guess; or for Knuth, raises it to. With n candidates:
 * - the expected part is the sum of size², over n;
 * - the information is log n less the sum of size × log size, over n;
 * - the number of parts is n less the sum of size - 1.
 * As n is the same for every guess, the sums alone put guesses in order. */
static Merit weight(Strategy strategy, uint64_t size) {
    switch (strategy) {
    case STRATEGY_EXPECTED: return size * size;
    case STRATEGY_ENTROPY:
        return size ? (Merit)llround(log2((double)size) * ENTROPY_SCALE) * size : 0;
    case STRATEGY_PARTS: return size ? size - 1 : 0;
    default: return size;
    }
}

static Merit with_part(const Chooser *chooser, Merit merit, uint32_t size) {
    Merit part =
        size < SMALL_SIZES ? chooser->small_weights[size] : weight(chooser->strategy, size);
    return chooser->strategy == STRATEGY_KNUTH ? MAX(merit, part) : merit + part;
}

Chooser *chooser_new(const Model *model, Strategy strategy, const Progress *progress) {
    Chooser *chooser = memory_allocate_aligned(1, sizeof *chooser);
    memset(chooser, 0, sizeof *chooser);
    chooser->model = model;
    chooser->strategy = strategy;
    chooser->progress = progress;
    chooser->guesses.pegs = model->board.pegs;
    for (uint32_t i = 0; i < ROWS_MAX; i++)
        chooser->in_order[i] = i;
    for (size_t size = 0; size < SMALL_SIZES; size++)
        chooser->small_weights[size] = weight(strategy, size);
    return chooser;
}

void chooser_free(Chooser *chooser) {
    codes_free(&chooser->guesses);
    free(chooser->targets);
    free(chooser);
}

/* The merit of an even split over every clue that there is. Each weight is convex, so moving a
 * candidate to a part that is smaller by two or more never makes the merit worse: no split beats
 * the even one. The sizes (count + i) / clues differ by one at most, and add up to count. */
static Merit ideal_merit(const Chooser *chooser) {
    size_t count = chooser->candidates.count;
    const Model *model = chooser->model;
    /* Of the sorted ids, one is no clue's: all pegs but one exact, and that one misplaced. */
    size_t clues = model->board.positional ? model->win + 1U : model->win;
    clues = MIN(clues, count);
    Merit merit = 0;
    for (size_t i = 0; i < clues; i++)
        merit = with_part(chooser, merit, (uint32_t)((count + i) / clues));
    /* Logarithms are rounded, so only a split into ones is sure to be the best. */
    return chooser->strategy == STRATEGY_ENTROPY ? 0 : merit;
}

static size_t bucket_of(Entry entry, size_t buckets) {
    return scramble(entry.mix) & (buckets - 1);
}

/* A copy in which candidates with one mix of colours mostly stand together. Free it. Two mixes that
 * share a bucket only cost the kernel a little time. */
static Entry *grouped_by_mix(Entries candidates) {
    size_t buckets = 1;
    while (buckets < MIN(2 * candidates.count, MIX_BUCKETS_MAX))
        buckets *= 2;
    uint32_t *starts = memory_allocate(buckets + 1, sizeof *starts);
    for (size_t i = 0; i < candidates.count; i++)
        starts[bucket_of(candidates.items[i], buckets) + 1]++;
    for (size_t bucket = 1; bucket < buckets; bucket++)
        starts[bucket] += starts[bucket - 1];
    Entry *grouped = memory_reallocate(NULL, candidates.count, sizeof *grouped);
    for (size_t i = 0; i < candidates.count; i++) {
        size_t bucket = bucket_of(candidates.items[i], buckets);
        grouped[starts[bucket]++] = candidates.items[i];
    }
    free(starts);
    return grouped;
}

static void begin_choice(Chooser *chooser, Entries candidates) {
    chooser->candidates = candidates;
    chooser->best = candidates.items[0].code;
    chooser->best_merit = UINT64_MAX;
    chooser->ideal = ideal_merit(chooser);
    if (chooser->model->board.positional)
        return;
    if (chooser->target_capacity < candidates.count) {
        chooser->target_capacity = candidates.count;
        chooser->targets =
            memory_reallocate(chooser->targets, candidates.count, sizeof *chooser->targets);
    }
    Entry *grouped = grouped_by_mix(candidates);
    kernel_make_targets(chooser->targets, chooser->model->board.pegs, grouped, candidates.count);
    free(grouped);
}

static void consider(Chooser *chooser, const CodeList *guesses, size_t index, Merit merit) {
    if (merit < chooser->best_merit) {
        chooser->best_merit = merit;
        chooser->best = codes_at(guesses, index);
    }
}

static void try_one(Chooser *chooser, const CodeList *guesses, size_t index) {
    Split *split = &chooser->split;
    split_count(split, chooser->model, chooser->candidates, codes_at(guesses, index));
    Merit merit = 0;
    for (size_t i = 0; i < split->count; i++)
        merit = with_part(chooser, merit, split->sizes[split->clues[i]]);
    consider(chooser, guesses, index, merit);
}

/* Marks a block of guesses against the candidates from `from`, as many as a sheet holds. */
static Sheet mark_sheet(Chooser *chooser, const CodeList *guesses, size_t first, size_t from) {
    const Model *model = chooser->model;
    size_t count = MIN(chooser->candidates.count - from, ROWS_MAX);
    model->kernel->mark(guesses, first, chooser->targets + from, count, chooser->rows, 1);
    return (Sheet){
        .base = chooser->rows, .at = chooser->in_order, .count = count, .win = model->win};
}

/* Most blocks hold nothing better than the best so far, and a kernel can often tell that without
 * counting every part. Returns the guesses that may be better.
 *
 * For Knuth the first sheet is enough to go by, since more candidates only make a part larger. But
 * they can also make more parts, so those are judged only from a sheet that has every candidate.
 * The merit is then the count less the parts. */
static Lanes sift(const Chooser *chooser, const Sheet *sheet) {
    const Kernel *kernel = chooser->model->kernel;
    size_t count = chooser->candidates.count;
    if (chooser->strategy == STRATEGY_KNUTH && chooser->best_merit <= ROWS_MAX)
        return kernel->parts_smaller(sheet, (uint8_t)chooser->best_merit);
    if (chooser->strategy == STRATEGY_PARTS && chooser->best_merit <= count &&
        sheet->count == count)
        return kernel->parts_more(sheet, (uint8_t)(count - chooser->best_merit));
    return ~(Lanes)0;
}

static void try_block(Chooser *chooser, const CodeList *guesses, size_t first) {
    Sheet sheet = mark_sheet(chooser, guesses, first, 0);
    Lanes lanes = lanes_within(first, guesses->count) & sift(chooser, &sheet);
    if (!lanes)
        return;
    uint32_t sizes[SORTED_CLUES_MAX][LANES];
    memset(sizes, 0, (sheet.win + 1U) * sizeof *sizes);
    kernel_add_tally(chooser->model->kernel, &sheet, sizes);
    for (size_t from = ROWS_MAX; from < chooser->candidates.count; from += ROWS_MAX) {
        sheet = mark_sheet(chooser, guesses, first, from);
        kernel_add_tally(chooser->model->kernel, &sheet, sizes);
    }
    /* A part never lowers the merit, so a guess is left as soon as it has reached the best. */
    for (; lanes; lanes &= lanes - 1) {
        size_t lane = (size_t)__builtin_ctz(lanes);
        Merit merit = 0;
        for (size_t clue = 0; clue <= sheet.win && merit < chooser->best_merit; clue++)
            merit = with_part(chooser, merit, sizes[clue][lane]);
        consider(chooser, guesses, first + lane, merit);
    }
}

/* Only a better guess replaces the best, so there is no need to look on from an ideal one. */
static bool is_settled(const Chooser *chooser) {
    return chooser->best_merit <= chooser->ideal || progress_stopped(chooser->progress);
}

static void try_list(Chooser *chooser, const CodeList *guesses) {
    if (chooser->model->board.positional) {
        for (size_t index = 0; index < guesses->count && !is_settled(chooser); index++)
            try_one(chooser, guesses, index);
    } else {
        for (size_t first = 0; first < guesses->count && !is_settled(chooser); first += LANES)
            try_block(chooser, guesses, first);
    }
}

Packed chooser_best_among(Chooser *chooser, Entries candidates, const CodeList *guesses) {
    begin_choice(chooser, candidates);
    try_list(chooser, guesses);
    return chooser->best;
}

static bool tells_all_apart(const Model *model, Entries candidates, Entry guess) {
    ClueId clues[PERFECT_SEARCH_MAX];
    for (size_t i = 0; i < candidates.count; i++) {
        clues[i] = model_mark(model, candidates.items[i], guess);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (clues[earlier] == clues[i])
                return false;
    }
    return true;
}

bool chooser_find_perfect_guess(const Model *model, Entries candidates, Packed *guess) {
    if (candidates.count > PERFECT_SEARCH_MAX)
        return false;
    for (size_t i = 0; i < candidates.count; i++) {
        if (tells_all_apart(model, candidates, candidates.items[i])) {
            *guess = candidates.items[i].code;
            return true;
        }
    }
    return false;
}

/* The candidates are tried first, so any other guess must be strictly better to be chosen. On a
 * hard board no other is allowed. */
Packed chooser_best_guess(Chooser *chooser, Entries candidates, const Symmetry *symmetry,
                          const CodeList *listed) {
    Packed guess = candidates.items[0].code;
    if (chooser->strategy == STRATEGY_SIMPLE ||
        chooser_find_perfect_guess(chooser->model, candidates, &guess))
        return guess;
    Sameness sameness = symmetry_among(chooser->model, symmetry, model_colours_in(candidates));
    CodeList *guesses = &chooser->guesses;
    guesses->count = 0;
    for (size_t i = 0; i < candidates.count; i++)
        if (symmetry_is_worth_trying(&sameness, candidates.items[i].code))
            codes_add(guesses, candidates.items[i].code);
    chooser_best_among(chooser, candidates, guesses);
    if (chooser->model->board.hard || is_settled(chooser))
        return chooser->best;
    if (!listed) {
        bool worth_pruning =
            candidates.count >= FULL_PRUNING_FROM || chooser->model->board.positional;
        codes_list_guesses(guesses, &sameness, worth_pruning ? PRUNE_FULLY : PRUNE_ROUGHLY);
        listed = guesses;
    }
    try_list(chooser, listed);
    return chooser->best;
}
