/* Trying a strategy on every secret of a board. */
#include <assert.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/club/coach.h"
#include "mastermind/solver/strategy.h"
#include "solving.h"

static_assert((int)TRIAL_THREADS_MAX == (int)THREADS_MAX,
              "the shell checks --threads by the first");

enum { TREE_SECRETS_MAX = 1 << 18 }; /* as JSON, a secret takes about a kilobyte of memory */

static int by_clue(const void *a, const void *b) {
    return strcmp(clue_text(((const Tree *)a)->clue, PEGS_MAX).text,
                  clue_text(((const Tree *)b)->clue, PEGS_MAX).text);
}

static json_t *tree_to_json(Tree *tree) {
    json_t *next = json_object();
    if (tree->branch_count)
        qsort(tree->branches, tree->branch_count, sizeof *tree->branches, by_clue);
    for (size_t i = 0; i < tree->branch_count; i++)
        with_field(next, clue_text(tree->branches[i].clue, tree->guess.length).text,
                   tree_to_json(&tree->branches[i]));
    return json_pack("{s:s, s:o}", "guess", code_text(tree->guess).text, "next", next);
}

static json_t *result_to_json(const StrategyRequest *request, StrategyResult *result,
                              bool with_tree) {
    json_t *histogram = json_array();
    for (size_t i = 0; i < result->worst; i++)
        json_array_append(histogram, json_integer(result->histogram[i]));
    return json_pack("{s:s, s:s, s:I, s:I, s:i, s:s, s:o, s:o?}", "board",
                     board_text(request->board).text, "strategy", strategy_name(request->strategy),
                     "secrets", (json_int_t)board_secret_count(request->board), "total",
                     (json_int_t)result->total, "worst", (int)result->worst, "first",
                     code_text(result->tree.guess).text, "histogram", histogram, "tree",
                     with_tree ? tree_to_json(&result->tree) : NULL);
}

static bool check_size(Club *club, const StrategyRequest *request, bool with_tree) {
    uint32_t secrets = board_secret_count(request->board);
    uint32_t most = strategy_secrets_max(request);
    if (secrets > most)
        return REFUSE(club->error, ERR_TOO_LARGE,
                      _("That board has %u secrets, and the limit for %s is %u."), secrets,
                      strategy_name(request->strategy), most);
    return !with_tree || secrets <= TREE_SECRETS_MAX ||
           REFUSE(club->error, ERR_TOO_LARGE,
                  _("That board has %u secrets, and the limit for %s is %u."), secrets, "--tree",
                  (unsigned)TREE_SECRETS_MAX);
}

static unsigned processor_count(void) {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (unsigned)CPU_COUNT(&usable) : 1;
}

json_t *club_strategy(Club *club, Trial trial) {
    if (!require_owner(club))
        return NULL;
    Code first;
    StrategyRequest request = {.first = trial.first ? &first : NULL,
                               .threads =
                                   trial.threads ? (unsigned)trial.threads : processor_count()};
    if (!read_board(club, trial.board, &request.board) ||
        !read_strategy(club, trial.strategy, &request.strategy) ||
        (trial.first && !read_secret(club->error, trial.first, request.board,
                                     digits_standard(request.board.colours), &first)) ||
        !check_size(club, &request, trial.tree) || !begin_solving(club))
        return NULL;
    StrategyResult result;
    bool solved = end_solving(club, strategy_play(&request, &club->setup.progress, &result), NULL);
    json_t *reply = solved ? result_to_json(&request, &result, trial.tree) : NULL;
    strategy_tree_free(&result.tree);
    return reply;
}
