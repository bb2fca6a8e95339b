#include "mastermind/club/coach/hints.h"

#include "club/arguments.h"
#include "club/coach/elsewhere/outside.h"
#include "club/coach/fair_help.h"
#include "club/coach/solving.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/play/current.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/census.h"
#include "mastermind/solver/position.h"
#include "mastermind/solver/strategy.h"

enum { LEFT_LIMIT_DEFAULT = 20 };

static bool current_position(Request *request, Position *position) {
    GameRecord record;
    action_begin_read(request);
    if (current_find_own_open(request, 0, &record)) {
        *position = position_in(&record.game, record.game.move_count);
        if (!record.practice)
            fair_help_refuse(request);
    }
    return action_end(request) && fair_help_is_on(request) &&
           fair_help_allows_clues(request, position, &record);
}

json_t *club_hint(Request *request, const char *strategy_name) {
    Strategy strategy = 0;
    Position position;
    Advice advice;
    if (!solving_read_strategy(request, strategy_name, &strategy) ||
        !current_position(request, &position) ||
        !solving_advice(request, &position, strategy, &advice))
        return NULL;
    return solving_advice_to_json(&position, &advice);
}

json_t *club_left(Request *request, int64_t limit) {
    if (limit && !argument_number(request->error, "limit", limit, 1, LEFT_LIMIT_MAX))
        return NULL;
    Position position;
    uint32_t wanted = limit ? (uint32_t)limit : LEFT_LIMIT_DEFAULT;
    Code *codes = arena_alloc(wanted * sizeof *codes);
    uint32_t count = 0;
    if (!current_position(request, &position) || !solving_begin(request) ||
        !solving_end(request, census_count(&position, &request->progress, &count, 0, wanted, codes),
                     &position))
        return NULL;
    json_t *list = json_array();
    for (size_t i = 0; i < MIN(count, wanted); i++)
        json_array_append(list, json_string(code_text(codes[i]).text));
    return json_pack("{s:I, s:o, s:i}", "candidates", (json_int_t)count, "codes", list, "limit_max",
                     LEFT_LIMIT_MAX);
}

json_t *club_suggest(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count) {
    Position position;
    Strategy strategy = 0;
    Advice advice;
    if (!outside_read_position(request, outside, moves, count, &position) ||
        !solving_read_strategy(request, outside.strategy, &strategy) ||
        !solving_advice(request, &position, strategy, &advice))
        return NULL;
    return field_set(solving_advice_to_json(&position, &advice), "move",
                     json_integer(position.move_count + 1));
}
