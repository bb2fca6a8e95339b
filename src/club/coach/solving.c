#include "club/coach/solving.h"

#include "club/arguments.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/keywords.h"
#include "mastermind/solver/census.h"
#include "mastermind/solver/strategy.h"
#include "mastermind/store/connection/turns.h"

bool solving_read_strategy(Request *request, const char *name, Strategy *strategy) {
    size_t index = STRATEGY_STRONGEST;
    bool known = !name || argument_keyword(request->error, name, keywords_for_strategies(), &index);
    *strategy = (Strategy)index;
    return known;
}

bool solving_begin(Request *request) {
    if (failed(request->error) || request->rules.solver_unrationed)
        return !failed(request->error);
    request->work_time_before = request->world.work_time();
    Millis wait =
        store_try_solving_turn(request->store, request->session->player, request->world.uptime());
    if (wait) {
        error_set(request->error, ERR_THROTTLED,
                  _("The computer is still busy with your other request. Try again in a moment."));
        request->error->not_before = wait;
    }
    return !failed(request->error);
}

static void rest_as_long_as_worked(Request *request) {
    Millis worked = request->world.work_time() - request->work_time_before;
    Millis now = request->world.uptime();
    store_rest_solver(request->store, request->session->player, now, now + worked);
    store_end_turn(request->store);
}

static void refuse_contradiction(Request *request, const Position *position) {
    uint32_t moves = census_contradiction(position, &request->progress);
    const char *list = "";
    for (int i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        if (moves >> i & 1)
            list = text_listing(list, ", ",
                                arena_printf("%d (%s=%s)", i + 1, code_text(move->guess).text,
                                             clue_text(move->clue, move->guess.length).text));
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
    if (result == SOLVE_CONTRADICTION)
        refuse_contradiction(request, position);
    if (!request->rules.solver_unrationed)
        rest_as_long_as_worked(request);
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

bool solving_may_be_secret(const Position *position, Code code) {
    Board board = position->board;
    return !move_first_against(position->moves, position->move_count, code, board.positional) &&
           ruling_on_secret(board, position->digits, code).kind == RULING_OK;
}

json_t *solving_advice_to_json(const Position *position, const Advice *advice) {
    return json_pack("{s:s, s:I, s:s, s:b, s:b}", "guess", code_text(advice->guess).text,
                     "candidates", (json_int_t)advice->candidates, "strategy",
                     strategy_name(advice->strategy), "estimated", advice->estimated, "possible",
                     solving_may_be_secret(position, advice->guess));
}
