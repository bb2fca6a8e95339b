/* The search for the least cost, by branch and bound. Every part is bounded one move ahead before
 * any is solved. */
#include <math.h>
#include <stdlib.h>

#include "solver/search/search.h"

/* ---- The order of guesses ---- */

/* Free the items. */
typedef struct {
    Prospect *items;
    size_t count;
} Prospects;

enum {
    BUCKETS = 512, /* guesses further than this above the least bound are left unsorted */
    /* An estimate takes a pass over the set, so only the lowest bounds get one. */
    SHORTLIST_FOR_EACH_KEPT = 24,
};

static size_t bucket_of(Prospect prospect, Cost least) {
    return MIN(prospect.bound - least, BUCKETS - 1);
}

/* Those of the last survey, whose least bound was `least`: the lowest bound first, then the
 * lowest guess. Those far above the least come last, but by guess alone. A counting sort: the
 * bounds are small numbers close together, and qsort would take a quarter of the whole search.
 * It is stable, which keeps equal bounds in the order of their guesses. */
static Prospects prospects_by_bound(Surveyor *surveyor, Cost least) {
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

/* The `most` that look best, by an estimate that proves nothing: the best guess may not be among
 * them. */
static Prospects prospects_promising(Prospects prospects, size_t most, Surveyor *surveyor, Set set,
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

/* ---- The search ---- */

/* ---- What is known of a set ---- */

enum { SHAPES_FROM = 8 }; /* secrets: fewer are surveyed about as fast as their shape is found */

struct Search {
    const Grid *grid;
    SearchLimits limits;
    Surveyor surveyor;
    Memos memos;
    bool gave_up;
};

/* A set, and what is known of its cost. */
typedef struct {
    Set set;
    Key key;
    Key shape;         /* zero until it is worked out */
    Cost cost;         /* a lower bound, until it is known exactly */
    unsigned branches; /* no guess has more clues that do not win */
    Certainty certainty;
} Part;

Search *search_new(const Grid *grid, SearchLimits limits) {
    Search *search = memory_allocate(1, sizeof *search);
    *search = (Search){.grid = grid,
                       .limits = limits,
                       .surveyor = bounds_surveyor_make(grid),
                       .memos = limits.memos ? *limits.memos : memos_make(grid->everyone.count)};
    return search;
}

void search_free(Search *search) {
    bounds_surveyor_free(&search->surveyor);
    if (!search->limits.memos)
        memos_free(&search->memos);
    free(search);
}

bool search_gave_up(const Search *search) {
    return search->gave_up;
}

static bool must_give_up(Search *search) {
    bool out_of_work = search->limits.work && search->surveyor.work > search->limits.work;
    if (out_of_work || progress_stopped(search->limits.progress))
        search->gave_up = true;
    return search->gave_up;
}

/* Of two lower bounds, the higher holds. */
static void learn(Search *search, Part *part, Cost cost, Certainty certainty) {
    part->cost = certainty == KNOWN_EXACTLY ? cost : MAX(part->cost, cost);
    part->certainty = certainty;
    Memo memo = {part->cost, (uint16_t)part->branches, (uint16_t)certainty};
    memos_keep(&search->memos, part->key, memo);
    if (part->shape.check)
        memos_keep(&search->memos, part->shape, memo);
}

static void take_memo(Part *part, Memo memo) {
    if (!memo.cost)
        return;
    part->cost = MAX(part->cost, memo.cost);
    part->branches = MIN(part->branches, memo.branches);
    part->certainty = MAX(part->certainty, (Certainty)memo.certainty);
}

/* Fills in what is known of a part without any work. `branches` is that of a set that holds it. For
 * one secret or two the bound by count is the cost: guess one, then the other. */
static void recall(const Search *search, Part *part, unsigned branches) {
    part->cost = bounds_by_count(part->set.count, branches);
    part->branches = branches;
    part->certainty = part->set.count <= 2 ? KNOWN_EXACTLY : KNOWN_BY_COUNT;
    if (part->certainty != KNOWN_EXACTLY)
        take_memo(part, memos_find(&search->memos, part->key));
}

/* Before any work on a part: one of its shape may have been met. */
static void recall_by_shape(Search *search, Part *part) {
    if (part->set.count < SHAPES_FROM || part->shape.check)
        return;
    const Grid *grid = search->grid;
    part->shape =
        memos_key_of_shape(grid->model, grid->candidates.items, part->set.items, part->set.count);
    Memo memo = memos_find(&search->memos, part->shape);
    take_memo(part, memo);
    if (memo.cost)
        learn(search, part, part->cost, part->certainty);
}

/* The winning clue's id is the number of ids below it, so no guess has more branches than that. */
static Part part_for(const Search *search, Set set) {
    Part part = {.set = set};
    for (size_t i = 0; i < set.count; i++)
        key_add(&part.key, search->grid->keys[set.items[i]]);
    recall(search, &part, search->grid->model->win);
    return part;
}

/* Raises a part's bound by looking one guess ahead. */
static void look_ahead(Search *search, Part *part) {
    if (part->certainty != KNOWN_BY_COUNT)
        return;
    Surveyor *surveyor = &search->surveyor;
    bool exact = false;
    Cost cost = bounds_for_few(surveyor, part->set, &exact);
    if (!exact) {
        recall_by_shape(search, part);
        if (part->certainty != KNOWN_BY_COUNT)
            return;
        cost = MAX(cost, part->cost);
        Cost surveyed = bounds_by_survey(surveyor, part->set,
                                         (SurveyTerms){.branches = part->branches, .floor = cost});
        cost = MAX(cost, surveyed);
        part->branches = surveyor->branches;
        exact = bounds_leader_is_exact(surveyor, part->set);
    }
    learn(search, part, cost, exact ? KNOWN_EXACTLY : KNOWN_BY_SURVEY);
}

/* ---- One guess ---- */

typedef struct {
    Part *parts; /* largest first */
    size_t count;
    Secret *members;
    Cost cost; /* of the guess, going by what is known of the parts */
} Division;

static Division division_for(const Search *search, Set set) {
    size_t most_parts = MIN(set.count, search->grid->model->win + 1U);
    return (Division){.parts = memory_reallocate(NULL, most_parts, sizeof(Part)),
                      .members = memory_reallocate(NULL, set.count, sizeof(Secret))};
}

static void division_free(Division *division) {
    free(division->parts);
    free(division->members);
}

/* Deals the set into the parts that a guess makes, and recalls what is known of each. The largest
 * come first: their bounds tend to rise most, and so to rule the guess out soonest. */
static void divide(Search *search, Division *division, const Part *whole, Packed guess) {
    const Grid *grid = search->grid;
    Set set = whole->set;
    Split *split = search->surveyor.split;
    uint32_t *clues = search->surveyor.at;
    split_clear(split);
    Entry marker = entry_for(grid->model->board.pegs, guess);
    for (size_t i = 0; i < set.count; i++) {
        ClueId clue = model_mark(grid->model, grid->candidates.items[set.items[i]], marker);
        clues[i] = clue;
        split_add(split, clue);
    }
    split_sort_by_size(split);

    uint16_t part_with[CLUES_MAX];
    Secret *next = division->members;
    for (size_t i = 0; i < split->count; i++) {
        ClueId clue = split->clues[i];
        part_with[clue] = (uint16_t)i;
        division->parts[i] = (Part){.set = {.items = next}};
        next += split->sizes[clue];
    }
    for (size_t i = 0; i < set.count; i++) {
        Part *part = &division->parts[part_with[clues[i]]];
        Secret *members = (Secret *)part->set.items; /* a stretch of the division's own */
        members[part->set.count++] = set.items[i];
        key_add(&part->key, grid->keys[set.items[i]]);
    }
    division->count = split->count;
    division->cost = (Cost)set.count;
    if (split->sizes[grid->model->win]) /* the winning part costs nothing more, not 1 */
        division->cost--;
    for (size_t i = 0; i < division->count; i++) {
        recall(search, &division->parts[i], whole->branches);
        division->cost += division->parts[i].cost;
    }
    search->surveyor.work += 4 * set.count;
}

static void solve(Search *search, Part *part, const Symmetry *symmetry, Cost limit);

/* Asks of each part only whether it costs its share, by size, of what the guess may still rise.
 * Most guesses are poor in every part, and many small proofs take less than one large one. Returns
 * the guess's bound, which was `cost`. */
static Cost press_evenly(Search *search, Division *division, const Symmetry *after, Cost cost,
                         Cost limit) {
    uint64_t unsettled = 0;
    for (size_t i = 0; i < division->count; i++)
        if (division->parts[i].certainty != KNOWN_EXACTLY)
            unsettled += division->parts[i].set.count;
    for (size_t i = 0; unsettled && cost < limit; i++) {
        Part *part = &division->parts[i];
        if (part->certainty == KNOWN_EXACTLY)
            continue;
        Cost share = (Cost)(((limit - cost) * part->set.count + unsettled - 1) / unsettled);
        unsettled -= part->set.count;
        cost -= part->cost;
        solve(search, part, after, part->cost + share);
        cost += part->cost;
    }
    return cost;
}

/* Returns the guess's cost if that is below `limit`, and otherwise some number that is not.
 *
 * `cost` is always the guess itself plus what is known of each part, so it is a lower bound that
 * only rises, and the guess can be dropped once it reaches the limit. For the same reason a part
 * need be solved only below what the others leave of the limit. Cheap bounds on all the parts come
 * before the full search of any: most guesses fail on them.
 *
 * A guess that tells nothing is never the best, and to follow it would be to search the same set
 * again without end. */
static Cost try_guess(Search *search, Division *division, const Part *whole,
                      const Symmetry *symmetry, Packed guess, Cost limit) {
    divide(search, division, whole, guess);
    bool tells_nothing = whole->set.count > 1 && division->parts[0].set.count == whole->set.count;
    if (tells_nothing)
        return NO_LIMIT;
    Cost cost = division->cost;
    for (size_t i = 0; i < division->count && cost < limit; i++) {
        Part *part = &division->parts[i];
        cost -= part->cost;
        look_ahead(search, part);
        cost += part->cost;
    }
    if (cost >= limit)
        return cost;
    Symmetry after = symmetry_after(search->grid->model, symmetry, guess);
    if (limit != NO_LIMIT && !search->limits.breadth)
        cost = press_evenly(search, division, &after, cost, limit);
    for (size_t i = 0; i < division->count && cost < limit; i++) {
        Part *part = &division->parts[i];
        cost -= part->cost;
        solve(search, part, &after, limit - cost);
        cost += part->cost;
    }
    symmetry_free(&after);
    return cost;
}

/* ---- One set ---- */

static Sameness sameness_in(const Grid *grid, Set set, const Symmetry *symmetry) {
    Colours present = 0;
    for (size_t i = 0; i < set.count; i++)
        present |= grid->colours[set.items[i]];
    return symmetry_among(grid->model, symmetry, present);
}

/* In a large set the guesses with the lowest bounds are often poor. Under a loose limit, each that
 * is a little better than the last would be solved in full. */
static bool is_worth_scouting(Set set, Cost least, Cost limit) {
    enum { SECRETS_MIN = 60, SECRETS_FOR_EACH_SPARE_GUESS = 5 };
    return set.count >= SECRETS_MIN && limit > least + set.count / SECRETS_FOR_EACH_SPARE_GUESS;
}

/* A tighter limit, from the guess that looks best. It is one above that guess's cost, so that an
 * equal which comes earlier among the prospects is still the one that is chosen. */
static Cost scout(Search *search, Division *division, const Part *whole, const Sameness *sameness,
                  Prospects prospects, Cost limit) {
    Prospects best = prospects_promising(prospects, 1, &search->surveyor, whole->set, sameness);
    if (best.count) {
        Packed guess = codes_at(&search->grid->guesses, best.items->guess);
        Cost cost = try_guess(search, division, whole, sameness->symmetry, guess, limit);
        limit = MIN(limit, cost + 1);
    }
    free(best.items);
    return limit;
}

/* Tries guesses until one is known to be the best. Returns its cost and sets `best`; or returns
 * `limit` if none is below.
 *
 * The limit falls to each better cost that is found. A guess whose bound has reached it cannot do
 * better, and once it is down to the set's own bound no guess can. A bound that is too high skips
 * one prospect and does not end the loop, because they are not wholly in order. */
static Cost try_guesses(Search *search, Part *part, const Symmetry *symmetry, Cost limit,
                        size_t breadth, Packed *best) {
    Surveyor *surveyor = &search->surveyor;
    Cost least = bounds_by_survey(surveyor, part->set,
                                  (SurveyTerms){.branches = part->branches, .limit = limit});
    part->cost = MAX(part->cost, least);
    part->branches = surveyor->branches;
    Sameness sameness = sameness_in(search->grid, part->set, symmetry);
    Prospects prospects = prospects_by_bound(surveyor, least);
    Division division = division_for(search, part->set);
    if (breadth) {
        Prospects all = prospects;
        prospects = prospects_promising(all, breadth, surveyor, part->set, &sameness);
        free(all.items);
    } else if (is_worth_scouting(part->set, least, limit)) {
        limit = scout(search, &division, part, &sameness, prospects, limit);
    }
    for (size_t i = 0; i < prospects.count && limit > part->cost; i++) {
        if (prospects.items[i].bound >= limit)
            continue;
        Packed guess = codes_at(&search->grid->guesses, prospects.items[i].guess);
        if (!symmetry_is_worth_trying(&sameness, guess))
            continue;
        if (must_give_up(search))
            break;
        Cost cost = try_guess(search, &division, part, symmetry, guess, limit);
        if (cost < limit) {
            limit = cost;
            *best = guess;
        }
    }
    division_free(&division);
    free(prospects.items);
    return limit;
}

/* Afterwards the part's cost is exact, or else a bound of at least `limit`: a search that finds no
 * guess below the limit has proved that much. */
static void solve(Search *search, Part *part, const Symmetry *symmetry, Cost limit) {
    if (part->certainty != KNOWN_EXACTLY && part->cost < limit)
        recall_by_shape(search, part);
    if (part->certainty == KNOWN_EXACTLY || part->cost >= limit)
        return;
    Packed best = 0;
    Cost cost = try_guesses(search, part, symmetry, limit, search->limits.breadth, &best);
    learn(search, part, cost, cost < limit ? KNOWN_EXACTLY : KNOWN_BY_SURVEY);
}

Cost search_cost_below(Search *search, Set set, const Symmetry *symmetry, Cost limit) {
    Part part = part_for(search, set);
    look_ahead(search, &part);
    solve(search, &part, symmetry, limit);
    return part.cost;
}

Cost search_least_cost(Search *search, Set set, const Symmetry *symmetry) {
    return search_cost_below(search, set, symmetry, NO_LIMIT);
}

Cost search_cost_of_guess(Search *search, Set set, const Symmetry *symmetry, Packed guess) {
    Part whole = part_for(search, set);
    Division division = division_for(search, set);
    Cost cost = try_guess(search, &division, &whole, symmetry, guess, NO_LIMIT);
    division_free(&division);
    return cost;
}

/* A guess that is to be played is chosen once, where one that is only supposed is chosen again for
 * each guess before it. So it is worth a wider look, and the wider the smaller its set is. */
static size_t breadth_for_play(const Search *search, Set set) {
    enum { WIDER_BELOW = 8000 }; /* secrets */
    return search->limits.breadth * MAX(WIDER_BELOW / set.count, 1);
}

/* The answer is the first of the prospects that has the least cost, so their order must not depend
 * on the memos. It goes by bounds, and those by `branches`, which is therefore not taken from a
 * memo. A known cost is safe to use: a limit just above it cuts only guesses that are worse. */
Packed search_best_guess(Search *search, Set set, const Symmetry *symmetry, Cost *cost) {
    Part part = part_for(search, set);
    recall_by_shape(search, &part);
    Cost limit = part.certainty == KNOWN_EXACTLY ? part.cost + 1 : NO_LIMIT;
    part.branches = search->grid->model->win;
    size_t breadth = breadth_for_play(search, set);
    if (breadth) /* what a narrow search remembers is no bound on a wider one */
        part.cost = 0;
    Packed best = search->grid->candidates.items[set.items[0]].code;
    *cost = try_guesses(search, &part, symmetry, limit, breadth, &best);
    bool was_dropped = *cost == limit; /* the guess that had the remembered cost, by the breadth */
    if (was_dropped)
        *cost = try_guesses(search, &part, symmetry, NO_LIMIT, breadth, &best);
    learn(search, &part, *cost, KNOWN_EXACTLY);
    return best;
}
