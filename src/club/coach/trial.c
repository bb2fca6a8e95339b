#include "mastermind/club/coach/trial.h"

#include <assert.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "club/arguments.h"
#include "club/coach/solving.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/solver/strategy.h"

static_assert((int)TRIAL_THREADS_MAX == (int)THREADS_MAX,
              "the first is for those who cannot include the solver");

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
        field_set(next, clue_text(tree->branches[i].clue, tree->guess.length).text,
                  tree_to_json(&tree->branches[i]));
    return json_pack("{s:s, s:o}", "guess", code_text(tree->guess).text, "next", next);
}

static json_t *result_to_json(const StrategyRequest *asked, StrategyResult *result,
                              bool with_tree) {
    json_t *histogram = json_array();
    for (size_t i = 0; i < result->worst; i++)
        json_array_append(histogram, json_integer(result->histogram[i]));
    return json_pack("{s:s, s:s, s:I, s:I, s:i, s:s, s:o, s:o?}", "board",
                     board_text(asked->board).text, "strategy", strategy_name(asked->strategy),
                     "secrets", (json_int_t)board_secret_count(asked->board), "total",
                     (json_int_t)result->total, "worst", (int)result->worst, "first",
                     code_text(result->tree.guess).text, "histogram", histogram, "tree",
                     with_tree ? tree_to_json(&result->tree) : NULL);
}

static bool check_size(Request *request, const StrategyRequest *asked, bool with_tree) {
    uint32_t secrets = board_secret_count(asked->board);
    uint32_t most = strategy_secrets_max(asked);
    if (secrets > most)
        return REFUSE(request->error, ERR_TOO_LARGE,
                      _("That board has %u secrets, and the limit for %s is %u."), secrets,
                      strategy_name(asked->strategy), most);
    return !with_tree || secrets <= TREE_SECRETS_MAX ||
           REFUSE(request->error, ERR_TOO_LARGE,
                  _("That board has %u secrets, and the limit for %s is %u."), secrets, "--tree",
                  (unsigned)TREE_SECRETS_MAX);
}

static unsigned processor_count(void) {
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (unsigned)CPU_COUNT(&usable) : 1;
}

json_t *club_strategy(Request *request, Trial trial) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Code first;
    StrategyRequest asked = {.first = trial.first ? &first : NULL,
                             .threads =
                                 trial.threads ? (unsigned)trial.threads : processor_count()};
    if ((trial.threads &&
         !argument_number(request->error, "threads", trial.threads, 1, THREADS_MAX)) ||
        !argument_text(request->error, trial.strategy) ||
        !argument_board_or_saved(request, trial.board, &asked.board) ||
        !solving_read_strategy(request, trial.strategy, &asked.strategy) ||
        (trial.first && !argument_secret(request->error, trial.first, asked.board,
                                         digits_standard(asked.board.colours), &first)) ||
        !check_size(request, &asked, trial.tree) || !solving_begin(request))
        return NULL;
    StrategyResult result;
    bool solved = solving_end(request, strategy_play(&asked, &request->progress, &result), NULL);
    json_t *reply = solved ? result_to_json(&asked, &result, trial.tree) : NULL;
    strategy_tree_free(&result.tree);
    return reply;
}
