/* Which boards a strategy takes, and which opening an optimal one starts from. */
#include "mastermind/solver/strategy.h"

#include <stdlib.h>

#include "solver/strategy/first_moves.h"
#include "solver/strategy/job.h"

enum { REHEARSED_FROM = 2000 }; /* secrets: with fewer, a rehearsal costs about what it saves */

/* Of the first two openings, puts first the one after which a quick strategy does better. To start
 * with the wrong one costs a second full search. */
static void rehearse(Board board, const Progress *progress, FirstMove openings[static 2]) {
    StrategyRequest quick = {.board = board, .strategy = STRATEGY_PARTS, .threads = 1};
    Progress unreported = {.stop = progress->stop};
    Job *job = job_new(&quick, &unreported);
    uint64_t totals[2];
    for (size_t i = 0; i < 2; i++) {
        StrategyResult result = job_play_from(job, &openings[i].code);
        totals[i] = result.total;
        strategy_tree_free(&result.tree);
    }
    job_free(job);
    if (totals[1] < totals[0]) {
        FirstMove better = openings[1];
        openings[1] = openings[0];
        openings[0] = better;
    }
}

/* The likeliest opening is played out, and each of the others only has to be shown no better. Of
 * equals, the lowest wins. */
static StrategyResult play_best_opening(Job *job, const StrategyRequest *request,
                                        const Progress *progress) {
    size_t count = 0;
    FirstMove *openings = first_moves_list(job_model(job), &count);
    bool is_long = board_secret_count(request->board) >= REHEARSED_FROM;
    if (count >= 2 && is_long && !request->breadth)
        rehearse(request->board, progress, openings);
    job_set_progress(job, 0, openings->effort * count);

    Packed best = openings->code;
    StrategyResult result = job_play_from(job, &best);
    Cost least = (Cost)result.total;
    for (size_t i = 1; i < count && !progress_stopped(progress); i++) {
        /* Each takes about as long as the first: a poor one has larger parts, but is soon ruled
         * out. */
        job_set_progress(job, openings[i].effort * i, openings[i].effort * count);
        Cost limit = least + (openings[i].code < best);
        Cost total = job_weigh_opening(job, openings[i].code, limit);
        if (total < limit) {
            best = openings[i].code;
            least = total;
        }
    }
    if (best != openings->code) {
        strategy_tree_free(&result.tree);
        result = job_play_from(job, &best);
    }
    free(openings);
    return result;
}

const char *strategy_name(Strategy strategy) {
    static const char *const NAMES[] = {"simple", "knuth",   "expected",  "entropy",
                                        "parts",  "optimal", "strongest", "book"};
    return NAMES[strategy];
}

/* Long codes, above all of different digits, get so few kinds of clue that bounds prune little. */
static uint32_t optimal_secrets_max(Board board) {
    if (board.pegs <= 4)
        return 6561;
    return board.pegs == 5 && !board.unique && !board.positional ? 7776 : 4096;
}

uint32_t strategy_secrets_max(const StrategyRequest *request) {
    if (request->strategy == STRATEGY_OPTIMAL && request->breadth)
        return UINT16_MAX; /* what a grid can hold */

    if (request->strategy == STRATEGY_OPTIMAL)
        return optimal_secrets_max(request->board);
    bool without_kernel = request->board.positional && request->strategy != STRATEGY_SIMPLE;
    return without_kernel ? 1 << 18 : 1 << 21;
}

SolveResult strategy_play(const StrategyRequest *request, const Progress *progress,
                          StrategyResult *result) {
    *result = (StrategyResult){0};
    if (board_secret_count(request->board) > strategy_secrets_max(request))
        return SOLVE_TOO_LARGE;
    bool is_optimal = request->strategy == STRATEGY_OPTIMAL;
    Job *job = job_new(request, progress);
    Packed first = request->first ? model_pack(job_model(job), *request->first) : 0;
    if (is_optimal && request->first)
        job_set_progress(job, 0, first_move_of(job_model(job), first).effort);
    if (is_optimal && !request->first)
        *result = play_best_opening(job, request, progress);
    else
        *result = job_play_from(job, request->first ? &first : NULL);
    job_free(job);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : SOLVED;
}

void strategy_tree_free(Tree *tree) {
    for (size_t i = 0; i < tree->branch_count; i++)
        strategy_tree_free(&tree->branches[i]);
    free(tree->branches);
}
