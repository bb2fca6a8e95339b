/* What goes around the solver's work: a player's turn at it, its refusals, and its results as
 * JSON. None of it runs inside a transaction. */
#include <assert.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "club/internal.h"

bool solving_read_strategy(Request *request, const char *name, Strategy *strategy) {
    size_t index = STRATEGY_STRONGEST;
    bool known = !name || argument_keyword(request->error, name, keywords_for_strategies(), &index);
    *strategy = (Strategy)index;
    return known;
}

/* Anyone can be many guests, so those with no account take turns by their address. */
static Id turn_taker(const Request *request) {
    const Session *session = request->session;
    return session->player && !session->is_guest ? session->player
                                                 : (Id)text_digest(request->source);
}

bool solving_begin(Request *request) {
    if (failed(request->error) || request->rules.solver_unrationed)
        return !failed(request->error);
    request->work_time_before = request->world.work_time();
    Millis wait =
        store_try_solving_turn(request->store, turn_taker(request), request->world.uptime());
    if (wait) {
        error_set(request->error, ERR_THROTTLED,
                  _("The computer is still busy with your other request. Try again in a moment."));
        request->error->not_before = wait;
    }
    return !failed(request->error);
}

static void begin_cooldown(Request *request) {
    Millis worked = request->world.work_time() - request->work_time_before;
    Millis now = request->world.uptime();
    store_begin_cooldown(request->store, turn_taker(request), now, now + worked);
    store_end_turn(request->store);
}

static void refuse_contradiction(Request *request, const Position *position) {
    uint32_t moves = census_contradiction(position, &request->progress);
    const char *list = "";
    for (int i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        if (moves >> i & 1)
            list = text_listing(list, ", ",
                                arena_printf("%d (%s)", i + 1, code_text(move->guess).text));
    }
    if (!moves)
        return;
    request->error->moves = moves;
    if (moves & (moves - 1))
        error_set(request->error, ERR_CONTRADICTION,
                  _("No code fits all the clues of moves %s. One of them is wrong."), list);
    else
        error_set(request->error, ERR_CONTRADICTION, _("No code can give the clue of move %s."),
                  list);
}

bool solving_end(Request *request, SolveResult result, const Position *position) {
    if (result == SOLVE_CONTRADICTION && position)
        refuse_contradiction(request, position);
    if (!request->rules.solver_unrationed)
        begin_cooldown(request);
    if (result == SOLVE_TOO_LARGE)
        return REFUSE_WITH(request->error, ERR_TOO_LARGE, way_out(WAY_ANY_STRATEGY, 0),
                           _("Too many codes are left to prove a guess optimal in a few seconds."));
    return result == SOLVED ||
           REFUSE(request->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
}

bool solving_advice(Request *request, const Position *position, Strategy strategy, Advice *advice) {
    return solving_begin(request) &&
           solving_end(request, advice_for(position, strategy, &request->progress, advice),
                       position);
}

json_t *solving_advice_to_json(const Position *position, const Advice *advice) {
    return json_pack("{s:s, s:I, s:s, s:b, s:b}", "guess", code_text(advice->guess).text,
                     "candidates", (json_int_t)advice->candidates, "strategy",
                     strategy_name(advice->strategy), "estimated", advice->estimated, "possible",
                     position_allows(position, advice->guess));
}

/* ---- Trying a strategy ---- */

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
    if (!auth_require_role(request, ROLE_OWNER))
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
