#include "solver/search/bounds.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"

enum {
    FEW = 12, /* secrets: among more, one that tells nearly all apart is too rare to look for */
    /* Up to this many secrets for each branch, good guesses seldom have a part large enough to
     * spill, so the kernel is spared the counting. That can only lower a bound, so it is safe. */
    NO_SPILL_RATIO = 3,
    SCALAR_STEPS = 1, /* a clue looked up alone costs about as much as a row of them */
};

/* Each round costs one guess for every secret that is not yet found. */
Cost bounds_by_count(size_t count, unsigned branches) {
    size_t cost = 0;
    for (size_t found_now = 1; count; found_now *= MAX(branches, 1)) {
        cost += count;
        count -= MIN(count, found_now);
    }
    return (Cost)cost;
}

Surveyor bounds_surveyor_make(const Grid *grid) {
    return (Surveyor){.grid = grid,
                      .at = memory_allocate(grid->everyone.count, sizeof(uint32_t)),
                      .split = memory_allocate(1, sizeof(Split)),
                      .prospects = memory_reallocate(NULL, grid->guesses.count, sizeof(Prospect))};
}

void bounds_surveyor_free(Surveyor *surveyor) {
    free(surveyor->at);
    free(surveyor->split);
    free(surveyor->prospects);
}

void bounds_count_parts(Surveyor *surveyor, Set set, size_t guess) {
    Split *split = surveyor->split;
    split_clear(split);
    for (size_t i = 0; i < set.count; i++)
        split_add(split, grid_clue(surveyor->grid, set.items[i], guess));
    surveyor->work += set.count * SCALAR_STEPS;
}

/* One survey in progress. */
typedef struct {
    Surveyor *surveyor;
    Set set;
    unsigned branches;
    Cost floor;
    Cost limit;
    Cost least;
} Survey;

static void note(Survey *survey, size_t guess, Cost bound) {
    Surveyor *surveyor = survey->surveyor;
    if (bound < survey->least) {
        survey->least = bound;
        surveyor->leader = guess;
    }
    if (bound < survey->limit && guess < surveyor->grid->guesses.count)
        surveyor->prospects[surveyor->prospect_count++] =
            (Prospect){.guess = (uint32_t)guess, .bound = bound};
}

/* Bounds a guess by the sizes of its parts. `sizes` are by clue, `stride` apart; `clues` are those
 * to look at, or NULL for the first `count`. */
static void note_parts(Survey *survey, size_t guess, const uint32_t sizes[], size_t stride,
                       const ClueId clues[], size_t count) {
    Cost bound = (Cost)survey->set.count;
    unsigned branches = 0;
    for (size_t i = 0; i < count; i++) {
        size_t clue = clues ? clues[i] : i;
        if (clue != survey->surveyor->grid->model->win && sizes[clue * stride]) {
            bound += bounds_by_count(sizes[clue * stride], survey->branches);
            branches++;
        }
    }
    survey->surveyor->branches = MAX(survey->surveyor->branches, branches);
    note(survey, guess, bound);
}

/* For positional clues, which no kernel knows, and for hard boards, where the only guesses are the
 * set's own members. */
static void survey_one_by_one(Survey *survey) {
    Surveyor *surveyor = survey->surveyor;
    const Grid *grid = surveyor->grid;
    bool hard = grid->model->board.hard;
    size_t guesses = hard ? survey->set.count : grid->guesses.count;
    for (size_t i = 0; i < guesses; i++) {
        size_t guess = hard ? grid->as_guess[survey->set.items[i]] : i;
        bounds_count_parts(surveyor, survey->set, guess);
        note_parts(survey, guess, surveyor->split->sizes, 1, surveyor->split->clues,
                   surveyor->split->count);
    }
}

static Sheet sheet_for(const Survey *survey, size_t first, size_t from) {
    const Grid *grid = survey->surveyor->grid;
    return (Sheet){.base = grid->rows + first / LANES,
                   .at = survey->surveyor->at + from,
                   .count = MIN(survey->set.count - from, ROWS_MAX),
                   .win = grid->model->win};
}

/* For a set that needs several sheets. Its sizes do not fit in lanes, so the kernel only counts. */
static void survey_many(Survey *survey) {
    const Grid *grid = survey->surveyor->grid;
    size_t clues = grid->model->win + 1U;
    for (size_t first = 0; first < grid->guesses.count; first += LANES) {
        uint32_t sizes[SORTED_CLUES_MAX][LANES] = {{0}};
        for (size_t from = 0; from < survey->set.count; from += ROWS_MAX) {
            Sheet sheet = sheet_for(survey, first, from);
            kernel_add_tally(grid->model->kernel, &sheet, sizes);
        }
        for (size_t lane = 0; lane < LANES; lane++)
            note_parts(survey, first + lane, &sizes[0][lane], LANES, NULL, clues);
        survey->surveyor->work += 2 * survey->set.count + LANES / 2;
    }
}

/* No part of a sheet is larger than UINT8_MAX, so that capacity is as good as none. A survey that
 * lists prospects always counts the spill, because their bounds order and cut the search. */
static Capacities capacities_for(const Survey *survey) {
    unsigned b = survey->branches;
    bool lists_prospects = survey->limit > 0;
    if (!lists_prospects && survey->set.count <= (size_t)NO_SPILL_RATIO * b)
        return (Capacities){UINT8_MAX, UINT8_MAX};
    return (Capacities){.within_two = (uint8_t)MIN(1 + b, UINT8_MAX),
                        .within_three = (uint8_t)MIN(1 + b + b * b, UINT8_MAX)};
}

/* For a set that fits one sheet. Only the guesses that are prospects, or that lower the least
 * bound, are looked at. */
static void survey_by_kernel(Survey *survey) {
    Surveyor *surveyor = survey->surveyor;
    const Grid *grid = surveyor->grid;
    Capacities capacities = capacities_for(survey);
    Cost perfect = (Cost)(2 * survey->set.count - 1);
    Row most_branches = {{0}};
    for (size_t first = 0; first < grid->guesses.count; first += LANES) {
        Sheet sheet = sheet_for(survey, first, 0);
        Cost of_use = MAX(MAX(survey->least, survey->limit), perfect + 1) - 1;
        Row excess;
        Lanes lanes = grid->model->kernel->excess(
            &sheet, capacities, (uint8_t)MIN(of_use - perfect, UINT8_MAX), &excess, &most_branches);
        for (; lanes; lanes &= lanes - 1) {
            size_t lane = (size_t)__builtin_ctzll(lanes);
            note(survey, first + lane, perfect + excess.lane[lane]);
        }
        surveyor->work += 2 * survey->set.count + LANES / 2;
        if (!survey->limit && survey->least <= survey->floor) {
            surveyor->branches = survey->branches;
            return;
        }
    }
    for (size_t lane = 0; lane < LANES; lane++)
        surveyor->branches = MAX(surveyor->branches, most_branches.lane[lane]);
}

Cost bounds_by_survey(Surveyor *surveyor, Set set, SurveyTerms terms) {
    const Grid *grid = surveyor->grid;
    Survey survey = {.surveyor = surveyor,
                     .set = set,
                     .branches = terms.branches,
                     .floor = terms.floor,
                     .limit = terms.limit,
                     .least = UINT32_MAX};
    surveyor->prospect_count = 0;
    surveyor->branches = 0;
    if (!grid->rows || grid->model->board.hard) {
        survey_one_by_one(&survey);
        return survey.least;
    }
    for (size_t i = 0; i < set.count; i++)
        surveyor->at[i] = (uint32_t)(set.items[i] * grid->stride);
    if (set.count > ROWS_MAX)
        survey_many(&survey);
    else
        survey_by_kernel(&survey);
    return survey.least;
}

bool bounds_leader_is_exact(Surveyor *surveyor, Set set) {
    if (set.count > (size_t)2 * surveyor->branches + 1)
        return false;
    bounds_count_parts(surveyor, set, surveyor->leader);
    const Split *split = surveyor->split;
    for (size_t i = 0; i < split->count; i++)
        if (split->sizes[split->clues[i]] > 2)
            return false;
    return true;
}

/* One secret at most is found by the first guess, so n secrets cost at least 2n - 1. They cost just
 * that only if a candidate tells all the others apart, as either of two does. Failing that they
 * cost at least 2n. A candidate with n - 1 parts reaches it: it leaves one pair together, and the
 * second of the pair takes a third guess. */
Cost bounds_for_few(Surveyor *surveyor, Set set, bool *exact) {
    Cost perfect = (Cost)(2 * set.count - 1);
    *exact = set.count <= 2;
    if (*exact || set.count > FEW)
        return perfect;
    for (size_t i = 0; i < set.count; i++) {
        bounds_count_parts(surveyor, set, surveyor->grid->as_guess[set.items[i]]);
        size_t parts = surveyor->split->count;
        if (parts + 1 >= set.count)
            *exact = true;
        if (parts == set.count)
            return perfect;
    }
    return perfect + 1;
}
