#include "solver/coach/situation.h"

#include <stdlib.h>

#include "solver/search/chooser.h"
#include "solver/search/search.h"

/* Budgets. But for PATIENCE_SECONDS, each is a few hundredths of a second with the AVX2 kernel. */
static const double PAIRS_BUDGET = 1.2e8;
static const double POSITIONAL_PAIRS_BUDGET = 3e6;
typedef struct {
    uint64_t work;
    double grid_size;
    size_t candidates;
} SearchBudget;
static const SearchBudget SEARCH_BUDGETS[] = {
    [PATIENCE_BLINK] = {6000000, 10e6, 300},
    [PATIENCE_SECONDS] = {2000000000, 100e6, 2500},
};

enum {
    ALWAYS_PERFECT_PEGS = 4,       /* classic, and boards no harder to search, */
    ALWAYS_PERFECT_SECRETS = 1296, /* are worth any wait: it is never long */
    PAIRS_PER_GUESS = 100,         /* what a guess costs beyond its pairs */
    GUESSES_LISTED_MAX = 300000,
    SAMPLED_SECRETS_MAX = 8000,
    POSITIONAL_SECRETS_MAX = 1000,
    SAMPLED_GUESSES_MAX = 100000,
};

static bool search_position(const Situation *situation, const Packed *played, uint64_t work,
                            PerfectPlay *play) {
    Grid grid = grid_make(situation->model, situation->candidates->kept);
    Search *search =
        search_new(&grid, (SearchLimits){.work = work, .progress = situation->progress});
    play->best = search_best_guess(search, grid.everyone, situation->symmetry, &play->best_total);
    if (played)
        play->played_total =
            search_cost_of_guess(search, grid.everyone, situation->symmetry, *played);
    if (play->played_total ==
        NO_LIMIT) /* it tells nothing, and so wastes one guess for each secret */
        play->played_total = play->best_total + (uint32_t)grid.everyone.count;
    bool finished = !search_gave_up(search);
    search_free(search);
    grid_free(&grid);
    return finished;
}

bool situation_perfect_play(const Situation *situation, const Packed *played, Patience patience,
                            PerfectPlay *play) {
    const Model *model = situation->model;
    Entries candidates = situation->candidates->kept;
    *play = (PerfectPlay){0};
    if (!played && chooser_find_perfect_guess(model, candidates, &play->best))
        return true;
    if (model->board.pegs <= ALWAYS_PERFECT_PEGS &&
        board_secret_count(model->board) <= ALWAYS_PERFECT_SECRETS)
        return search_position(situation, played, 0, play);
    const SearchBudget *budget = &SEARCH_BUDGETS[patience];
    return candidates.count <= budget->candidates &&
           grid_size(model, candidates) <= budget->grid_size &&
           search_position(situation, played, budget->work, play);
}

/* A candidate with two pegs changed: near the truth, and so likely to tell much. */
static Packed stray_from(const Model *model, Packed code, uint64_t random) {
    Board board = model->board;
    for (int change = 0; change < 2; change++, random >>= 32) {
        unsigned shift = 4 * (unsigned)((random & 0xFFFF) % board.pegs);
        Packed colour = (Packed)((random >> 16 & 0xFFFF) % board.colours);
        Packed old = code >> shift & 0xF;
        for (unsigned other = 0; board.unique && other < 4U * board.pegs; other += 4)
            if ((code >> other & 0xF) == colour)
                code ^= (colour ^ old) << other;
        code = (code & ~((Packed)0xF << shift)) | colour << shift;
    }
    return code;
}

/* Candidates first, so that they win ties; then ever further strays from them. */
static void sample_guesses(CodeList *guesses, const Situation *situation, size_t count) {
    const Model *model = situation->model;
    Entries some =
        candidates_sample(situation->candidates->kept, model->board.hard ? count : count / 2);
    guesses->count = 0;
    for (size_t i = 0; i < some.count; i++)
        codes_add(guesses, some.items[i].code);
    for (size_t i = 0; !model->board.hard && guesses->count > 0 && guesses->count < count; i++)
        codes_add(guesses,
                  stray_from(model, codes_at(guesses, scramble(i) % guesses->count), scramble(~i)));
    free(some.items);
}

Packed situation_look_ahead(const Situation *situation, Strategy strategy, bool *estimated) {
    const Model *model = situation->model;
    const Candidates *candidates = situation->candidates;
    Packed guess = candidates->lowest;
    *estimated = false;
    if (strategy == STRATEGY_SIMPLE || chooser_find_perfect_guess(model, candidates->kept, &guess))
        return guess;
    double budget = model->board.positional ? POSITIONAL_PAIRS_BUDGET : PAIRS_BUDGET;
    Sameness sameness =
        symmetry_among(model, situation->symmetry, model_colours_in(candidates->kept));
    CodeList guesses = {.pegs = model->board.pegs};
    if (codes_count_guesses(&sameness) <= GUESSES_LISTED_MAX && !model->board.hard)
        codes_list_guesses(&guesses, &sameness, PRUNE_FULLY);
    double guess_count = (double)(model->board.hard ? candidates->count : guesses.count);
    double overhead = model->board.positional ? 1 : PAIRS_PER_GUESS;
    *estimated = !candidates_all_kept(candidates) || guess_count == 0 ||
                 guess_count * (candidates->count + overhead) > budget;

    Chooser *chooser = chooser_new(model, strategy, situation->progress);
    if (*estimated) {
        Entries secrets =
            candidates_sample(candidates->kept, model->board.positional ? POSITIONAL_SECRETS_MAX
                                                                        : SAMPLED_SECRETS_MAX);
        size_t affordable =
            MIN((size_t)(budget / 2 / ((double)secrets.count + overhead)), SAMPLED_GUESSES_MAX);
        if (!guesses.count || guesses.count > affordable)
            sample_guesses(&guesses, situation, affordable);
        guess = chooser_best_among(chooser, secrets, &guesses);
        free(secrets.items);
    } else {
        guess = chooser_best_guess(chooser, candidates->kept, situation->symmetry, &guesses);
    }
    chooser_free(chooser);
    codes_free(&guesses);
    return guess;
}
