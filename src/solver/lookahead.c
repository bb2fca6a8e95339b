/* Choosing a guess by looking one move ahead: each guess gets a merit from how it splits the
 * candidates. A whole mix of colours is dropped as soon as it cannot beat the best. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solver/internal.h"

/* ---- Merit ---- */

/* How well a guess splits the candidates, by each strategy: lower is better. Whole, so that ties
 * are exact. */

typedef uint64_t Merit;

enum { SMALL_PARTS = 256 };

typedef struct {
    Strategy strategy;
    Merit of_small[SMALL_PARTS];
    Merit of_marks[PEGS_MAX + 1][SMALL_PARTS]; /* for merit_of_marks */
    uint8_t pegs;
} Scales;

/* The merit of two lots of parts together. */
static inline Merit merit_join(const Scales *scales, Merit a, Merit b) {
    return scales->strategy == STRATEGY_KNUTH ? MAX(a, b) : a + b;
}

enum { ENTROPY_SCALE = 1 << 20 };

/* What a part adds to the merit of its guess; or for Knuth, raises it to. With n candidates:
 * - the expected part is the sum of size², over n;
 * - the information is log n less the sum of size × log size, over n;
 * - the number of parts is n less the sum of size - 1.
 * As n is the same for every guess, the sums alone put guesses in order. */
static Merit merit_of_part(Strategy strategy, uint64_t size) {
    switch (strategy) {
    case STRATEGY_EXPECTED: return size * size;
    case STRATEGY_ENTROPY:
        return size ? (Merit)llround(log2((double)size) * ENTROPY_SCALE) * size : 0;
    case STRATEGY_PARTS: return size ? size - 1 : 0;
    default: return size;
    }
}

static inline Merit merit_with_part(const Scales *scales, Merit merit, uint32_t size) {
    return merit_join(scales, merit,
                      size < SMALL_PARTS ? scales->of_small[size]
                                         : merit_of_part(scales->strategy, size));
}

/* With t marks, from 0 to t are exact. With a mark for every peg, it cannot be all but one; and all
 * is a win. */
static inline size_t merit_clues_with(uint8_t pegs, size_t marks) {
    return marks == pegs ? MAX(pegs, PEGS_MIN) - 1U : marks + 1;
}

/* No split of so many secrets into at most so many parts is below this. Each part's merit is
 * convex, so moving a secret to a part that is smaller by two or more never makes the whole
 * worse: no split beats the even one. Rounding a logarithm can move a merit by half a unit for
 * each secret, that of the even split and of any other alike. */
static Merit merit_at_best(Strategy strategy, size_t secrets, size_t parts) {
    size_t larger = secrets % parts;
    Merit small = merit_of_part(strategy, secrets / parts);
    Merit large = larger ? merit_of_part(strategy, secrets / parts + 1) : small;
    if (strategy == STRATEGY_KNUTH)
        return large;
    Merit merit = large * larger + small * (parts - larger);
    return strategy == STRATEGY_ENTROPY ? merit - MIN(merit, secrets) : merit;
}

/* The same for the secrets that give a guess that number of marks, and no win. */
static inline Merit merit_of_marks(const Scales *scales, size_t marks, uint32_t secrets) {
    return secrets < SMALL_PARTS
               ? scales->of_marks[marks][secrets]
               : merit_at_best(scales->strategy, secrets, merit_clues_with(scales->pegs, marks));
}

static void merit_prepare(Scales *scales, Strategy strategy, uint8_t pegs) {
    scales->strategy = strategy;
    scales->pegs = pegs;
    for (size_t size = 0; size < SMALL_PARTS; size++) {
        scales->of_small[size] = merit_of_part(strategy, size);
        for (size_t marks = 0; marks <= pegs; marks++)
            scales->of_marks[marks][size] =
                merit_at_best(strategy, size, merit_clues_with(pegs, marks));
    }
}

/* ---- Mixes of colours ---- */

/* All the codes of a board on which colours may repeat, by their mix: how many pegs have each
 * colour. How many marks a guess earns depends on its mix alone. */

typedef struct {
    CodeList examples; /* the lowest code of each mix, lowest first */
    Colours *colours;  /* that each mix has */
    uint32_t *starts;  /* of each mix in `codes`, and then their end */
    CodeList codes;    /* lowest first within a mix */
} Mixes;

/* False if none of the mix's codes is worth trying. */
static inline bool mixes_has_worthwhile(const Mixes *mixes, size_t mix, const Sameness *sameness) {
    unsigned colours = mixes->colours[mix];
    unsigned other_absent = sameness->absent & (sameness->absent - 1U);
    unsigned spare_left = sameness->spare & ~colours;
    bool has_lowest_spare = !spare_left || (sameness->spare & colours) < (spare_left & -spare_left);
    return !(colours & other_absent) && has_lowest_spare;
}

static void add_orders(CodeList *codes, uint8_t counts[COLOURS_MAX], Colours colours, Packed head,
                       size_t length) {
    if (length == codes->pegs)
        codes_add(codes, head);
    for (unsigned left = colours; left; left &= left - 1) {
        unsigned colour = (unsigned)__builtin_ctz(left);
        counts[colour]--;
        add_orders(codes, counts, (Colours)(counts[colour] ? colours : colours ^ 1U << colour),
                   head << 4 | colour, length + 1);
        counts[colour]++;
    }
}

/* A mix's lowest code has its colours in order. */
static void add_examples(CodeList *examples, Board board, Packed head, size_t length) {
    if (length == board.pegs)
        codes_add(examples, head);
    for (Packed colour = head & 0xF; length < board.pegs && colour < board.colours; colour++)
        add_examples(examples, board, head << 4 | colour, length + 1);
}

static Mixes mixes_make(Board board) {
    Mixes mixes = {.examples.pegs = board.pegs, .codes.pegs = board.pegs};
    add_examples(&mixes.examples, board, 0, 0);
    mixes.colours = memory_allocate(mixes.examples.count, sizeof *mixes.colours);
    mixes.starts = memory_allocate(mixes.examples.count + 1, sizeof *mixes.starts);
    for (size_t mix = 0; mix < mixes.examples.count; mix++) {
        uint8_t counts[COLOURS_MAX] = {0};
        for (size_t peg = 0; peg < board.pegs; peg++) {
            counts[mixes.examples.colours[peg][mix]]++;
            mixes.colours[mix] |= (Colours)(1U << mixes.examples.colours[peg][mix]);
        }
        add_orders(&mixes.codes, counts, mixes.colours[mix], 0, 0);
        mixes.starts[mix + 1] = (uint32_t)mixes.codes.count;
    }
    return mixes;
}

static void mixes_free(Mixes *mixes) {
    codes_free(&mixes->examples);
    codes_free(&mixes->codes);
    free(mixes->colours);
    free(mixes->starts);
}

/* Adds to a list the mix's codes that are below `end`. */
static void mixes_append(const Mixes *mixes, size_t mix, uint64_t end, CodeList *list) {
    size_t first = mixes->starts[mix];
    size_t last = end > UINT32_MAX
                      ? mixes->starts[mix + 1]
                      : codes_place(&mixes->codes, first, mixes->starts[mix + 1], (Packed)end);
    codes_append(list, &mixes->codes, first, last - first);
}

/* ---- Choosing ---- */

enum {
    /* From this many candidates, testing a guess for symmetry costs less than marking it. */
    FULL_PRUNING_FROM = 400,
    PERFECT_SEARCH_MAX = 12, /* candidates: beyond this a perfect guess is too rare to look for */
    BY_MIX_FROM = 1000,      /* guesses: fewer are tried as fast as their mixes are */
    BATCH = 4 * LANES,       /* guesses, after which the best so far rules out more mixes */
    MIX_BUCKETS_MAX = 1 << 16,
};

struct Chooser {
    Row rows[ROWS_MAX];
    const Model *model;
    const Progress *progress;
    Scales scales;
    Mixes mixes; /* once they are needed */
    Split split;
    CodeList guesses;
    Strategy strategy;
    uint32_t in_order[ROWS_MAX];

    /* The choice in hand. */
    Entries candidates;
    Target *targets;
    size_t target_capacity;
    Merit best_merit;
    Merit ideal; /* no guess can be below this */
    Packed best;
    bool ties_count;   /* a lower code with the same merit would take the place of the best */
    bool out_of_order; /* the guesses are not coming lowest first */
};

Chooser *chooser_new(const Model *model, Strategy strategy, const Progress *progress) {
    Chooser *chooser = memory_allocate_aligned(1, sizeof *chooser);
    memset(chooser, 0, sizeof *chooser);
    chooser->model = model;
    chooser->strategy = strategy;
    chooser->progress = progress;
    chooser->guesses.pegs = model->board.pegs;
    for (uint32_t i = 0; i < ROWS_MAX; i++)
        chooser->in_order[i] = i;
    merit_prepare(&chooser->scales, strategy, model->board.pegs);
    return chooser;
}

void chooser_free(Chooser *chooser) {
    codes_free(&chooser->guesses);
    mixes_free(&chooser->mixes);
    free(chooser->targets);
    free(chooser);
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
    chooser->ties_count = chooser->out_of_order = false;
    /* Of the sorted ids, one is no clue's: all pegs but one exact, and that one misplaced. */
    size_t clues = chooser->model->win + (chooser->model->board.positional ? 1U : 0U);
    chooser->ideal = merit_at_best(chooser->strategy, candidates.count, clues);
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
    if (merit < chooser->best_merit || (merit == chooser->best_merit && chooser->ties_count &&
                                        codes_at(guesses, index) < chooser->best)) {
        chooser->ties_count = chooser->out_of_order;
        chooser->best_merit = merit;
        chooser->best = codes_at(guesses, index);
    }
}

static void try_one(Chooser *chooser, const CodeList *guesses, size_t index) {
    Split *split = &chooser->split;
    split_count(split, chooser->model, chooser->candidates, codes_at(guesses, index));
    Merit merit = 0;
    for (size_t i = 0; i < split->count; i++)
        merit = merit_with_part(&chooser->scales, merit, split->sizes[split->clues[i]]);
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
 * counting every part. Returns the guesses that may be below that merit.
 *
 * For Knuth the first sheet is enough to go by, since more candidates only make a part larger. But
 * they can also make more parts, so those are judged only from a sheet that has every candidate.
 * The merit is then the count less the parts. */
static Lanes sift(const Chooser *chooser, const Sheet *sheet, Merit merit) {
    const Kernel *kernel = chooser->model->kernel;
    size_t count = chooser->candidates.count;
    if (merit <= chooser->ideal)
        return 0;
    if (chooser->strategy == STRATEGY_KNUTH && merit <= ROWS_MAX)
        return kernel->parts_smaller(sheet, (uint8_t)merit);
    if (chooser->strategy == STRATEGY_PARTS && merit <= count && sheet->count == count)
        return kernel->parts_more(sheet, (uint8_t)(count - merit));
    return ~(Lanes)0;
}

/* The guesses of the block that may take the place of the best. */
static Lanes contenders(const Chooser *chooser, const Sheet *sheet, const CodeList *guesses,
                        size_t first) {
    Lanes lanes = lanes_within(first, guesses->count) &
                  sift(chooser, sheet, chooser->best_merit + chooser->ties_count);
    if (!lanes || !chooser->ties_count)
        return lanes;
    Lanes better = lanes & sift(chooser, sheet, chooser->best_merit);
    for (Lanes left = lanes ^ better; left; left &= left - 1)
        if (codes_at(guesses, first + (size_t)__builtin_ctzll(left)) < chooser->best)
            better |= left & -left;
    return better;
}

static void try_block(Chooser *chooser, const CodeList *guesses, size_t first) {
    Sheet sheet = mark_sheet(chooser, guesses, first, 0);
    Lanes lanes = contenders(chooser, &sheet, guesses, first);
    if (!lanes)
        return;
    uint32_t sizes[SORTED_CLUES_MAX][LANES];
    memset(sizes, 0, (sheet.win + 1U) * sizeof *sizes);
    kernel_add_tally(chooser->model->kernel, &sheet, sizes);
    for (size_t from = ROWS_MAX; from < chooser->candidates.count; from += ROWS_MAX) {
        sheet = mark_sheet(chooser, guesses, first, from);
        kernel_add_tally(chooser->model->kernel, &sheet, sizes);
    }
    /* A part never lowers the merit, so a guess is left as soon as it has passed the best. */
    for (; lanes; lanes &= lanes - 1) {
        size_t lane = (size_t)__builtin_ctzll(lanes);
        Merit merit = 0;
        for (size_t clue = 0; clue <= sheet.win && merit <= chooser->best_merit; clue++)
            merit = merit_with_part(&chooser->scales, merit, sizes[clue][lane]);
        consider(chooser, guesses, first + lane, merit);
    }
}

/* Only a better guess replaces the best, so there is no need to look on from an ideal one. */
static bool is_settled(const Chooser *chooser) {
    return (chooser->best_merit <= chooser->ideal && !chooser->ties_count) ||
           progress_stopped(chooser->progress);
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

/* For a block of mixes, how many candidates give each of them each number of marks. */
static void count_marks(Chooser *chooser, size_t first, uint32_t counts[PEGS_MAX + 1][LANES]) {
    uint8_t pegs = chooser->model->board.pegs;
    memset(counts, 0, (pegs + 1U) * sizeof *counts);
    for (size_t from = 0; from < chooser->candidates.count; from += ROWS_MAX) {
        Sheet sheet = mark_sheet(chooser, &chooser->mixes.examples, first, from);
        Row sizes[TALLY_ROWS];
        chooser->model->kernel->tally(&sheet, sizes);
        const Row *size = sizes;
        for (size_t marks = 0; marks <= pegs; marks++) {
            Row sum = {{0}};
            for (size_t exact = 0; exact <= marks; exact++, size++)
                for (size_t lane = 0; lane < LANES; lane++)
                    sum.lane[lane] = (uint8_t)(sum.lane[lane] + size->lane[lane]);
            for (size_t lane = 0; lane < LANES; lane++)
                counts[marks][lane] += sum.lane[lane];
        }
    }
}

/* Tries the guesses that cannot win. Those of one mix all sort the candidates alike by their number
 * of marks, and at best split each lot evenly. That rules out most mixes, whose guesses are never
 * marked. */
static void try_by_mix(Chooser *chooser, const Sameness *sameness) {
    const Mixes *mixes = &chooser->mixes;
    if (!mixes->starts)
        chooser->mixes = mixes_make(chooser->model->board);
    CodeList *batch = &chooser->guesses;
    batch->count = 0;
    chooser->out_of_order = true;
    uint32_t counts[PEGS_MAX + 1][LANES];
    size_t counted = SIZE_MAX;
    for (size_t mix = 0; mix < mixes->examples.count; mix++) {
        if (!mixes_has_worthwhile(mixes, mix, sameness))
            continue;
        if (counted != mix / LANES)
            count_marks(chooser, (counted = mix / LANES) * LANES, counts);
        Merit bound = 0;
        for (size_t marks = 0; marks <= batch->pegs; marks++)
            bound = merit_join(&chooser->scales, bound,
                               merit_of_marks(&chooser->scales, marks, counts[marks][mix % LANES]));
        if (bound < chooser->best_merit)
            mixes_append(mixes, mix, UINT64_MAX, batch);
        else if (bound == chooser->best_merit && chooser->ties_count &&
                 codes_at(&mixes->examples, mix) < chooser->best)
            mixes_append(mixes, mix, chooser->best, batch);
        if (batch->count >= BATCH) {
            try_list(chooser, batch);
            batch->count = 0;
        }
    }
    try_list(chooser, batch);
}

/* Going by mixes gives up most of what symmetry saves. */
static bool suits_mixes(const Chooser *chooser, const Sameness *sameness) {
    Board board = chooser->model->board;
    bool is_symmetric = sameness->symmetry->count || __builtin_popcount(sameness->spare) > 2;
    return !board.positional && !board.unique &&
           !(is_symmetric && chooser->candidates.count >= FULL_PRUNING_FROM) &&
           pow(board.colours - __builtin_popcount(sameness->absent) + (sameness->absent != 0),
               board.pegs) >= BY_MIX_FROM;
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
    if (!listed && suits_mixes(chooser, &sameness)) {
        try_by_mix(chooser, &sameness);
        return chooser->best;
    }
    if (!listed) {
        bool worth_pruning =
            candidates.count >= FULL_PRUNING_FROM || chooser->model->board.positional;
        codes_list_guesses(guesses, &sameness, worth_pruning ? PRUNE_FULLY : PRUNE_ROUGHLY);
        listed = guesses;
    }
    try_list(chooser, listed);
    return chooser->best;
}
