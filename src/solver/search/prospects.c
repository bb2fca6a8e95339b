#include "solver/search/prospects.h"

#include <math.h>
#include <stdlib.h>

#include "mastermind/base/memory.h"

enum {
    BUCKETS = 512, /* guesses further than this above the least bound are left unsorted */
    /* An estimate takes a pass over the set, so only the lowest bounds get one. */
    SHORTLIST_FOR_EACH_KEPT = 24,
};

static size_t bucket_of(Prospect prospect, Cost least) {
    return MIN(prospect.bound - least, BUCKETS - 1);
}

/* A counting sort: the bounds are small numbers close together, and qsort would take a quarter of
 * the whole search. It is stable, which keeps equal bounds in the order of their guesses. */
Prospects prospects_by_bound(Surveyor *surveyor, Cost least) {
    const Prospect *found = surveyor->prospects;
    Prospects sorted = {memory_reallocate(NULL, surveyor->prospect_count, sizeof *found),
                        surveyor->prospect_count};
    uint32_t starts[BUCKETS + 1] = {0};
    for (size_t i = 0; i < sorted.count; i++)
        starts[bucket_of(found[i], least) + 1]++;
    for (size_t bucket = 1; bucket < BUCKETS; bucket++)
        starts[bucket] += starts[bucket - 1];
    for (size_t i = 0; i < sorted.count; i++)
        sorted.items[starts[bucket_of(found[i], least)]++] = found[i];
    surveyor->work += 4 * sorted.count;
    return sorted;
}

/* In hundredths of a guess. Each guess divides a set by much the same factor, so the guesses for
 * each secret grow with the logarithm of its size. The line is fitted to good play on 5x8. */
static uint32_t likely_cost(uint32_t size) {
    return size == 1 ? 100 : (uint32_t)lround(size * (120 + 40 * log(size)));
}

typedef struct {
    Prospect prospect;
    uint32_t estimate;
} Rated;

static uint32_t estimate_of(Surveyor *surveyor, Set set, size_t guess) {
    bounds_count_parts(surveyor, set, guess);
    const Split *split = surveyor->split;
    uint32_t estimate = 0;
    for (size_t i = 0; i < split->count; i++)
        if (split->clues[i] != surveyor->grid->model->win)
            estimate += likely_cost(split->sizes[split->clues[i]]);
    return estimate;
}

static int by_estimate(const void *a, const void *b) {
    const Rated *first = a;
    const Rated *second = b;
    if (first->estimate != second->estimate)
        return first->estimate < second->estimate ? -1 : 1;
    return first->prospect.guess < second->prospect.guess ? -1 : 1;
}

Prospects prospects_promising(Prospects prospects, size_t most, Surveyor *surveyor, Set set,
                              const Sameness *sameness) {
    size_t room = most * SHORTLIST_FOR_EACH_KEPT;
    Rated *shortlist = memory_allocate(room, sizeof *shortlist);
    size_t count = 0;
    for (size_t i = 0; i < prospects.count && count < room; i++) {
        Prospect prospect = prospects.items[i];
        if (symmetry_is_worth_trying(sameness, codes_at(&surveyor->grid->guesses, prospect.guess)))
            shortlist[count++] = (Rated){prospect, estimate_of(surveyor, set, prospect.guess)};
    }
    qsort(shortlist, count, sizeof *shortlist, by_estimate);
    Prospects best = {memory_allocate(most, sizeof(Prospect)), MIN(count, most)};
    for (size_t i = 0; i < best.count; i++)
        best.items[i] = shortlist[i].prospect;
    free(shortlist);
    return best;
}
