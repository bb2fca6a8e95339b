#include "solving.h"

#include <time.h>

#include "mastermind/solver/census.h"
#include "mastermind/solver/strategy.h"

bool read_strategy(Club *club, const char *name, Strategy *strategy) {
    const char *names[STRATEGY_COUNT];
    for (Strategy each = 0; each < STRATEGY_COUNT; each++)
        names[each] = strategy_name(each);
    size_t index = STRATEGY_STRONGEST;
    bool known = !name || read_keyword(club->error, name, names, STRATEGY_COUNT, &index);
    *strategy = (Strategy)index;
    return known;
}

static Millis processor_time(void) {
    return clock() / (CLOCKS_PER_SEC / SECOND);
}

bool begin_solving(Club *club) {
    if (failed(club->error) || !club->setup.hosted)
        return !failed(club->error);
    club->solving_since = processor_time();
    return club_connect(club) &&
           (store_take_solving_turn(club->store, club->session.player) ||
            REFUSE(
                club->error, ERR_THROTTLED,
                _("The computer is still busy with your other request. Try again in a moment.")));
}

static void rest_as_long_as_worked(Club *club) {
    Millis worked = processor_time() - club->solving_since;
    nanosleep(&(struct timespec){.tv_sec = worked / SECOND, .tv_nsec = worked % SECOND * 1000000},
              NULL);
    store_end_turn(club->store);
}

static void refuse_contradiction(Club *club, const Position *position) {
    uint32_t moves = census_contradiction(position, &club->setup.progress);
    const char *list = "";
    for (int i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        if (moves >> i & 1)
            list = list_with(list, ", ",
                             arena_printf("%d (%s=%s)", i + 1, code_text(move->guess).text,
                                          clue_text(move->clue, move->guess.length).text));
    }
    if (!moves)
        return;
    club->error->moves = moves;
    if (moves & (moves - 1))
        error_set(club->error, ERR_CONTRADICTION,
                  _("No code fits all the clues of moves %s. One of them is wrong."), list);
    else
        error_set(club->error, ERR_CONTRADICTION, _("No code can give the clue of move %s."), list);
}

bool end_solving(Club *club, SolveResult result, const Position *position) {
    if (result == SOLVE_CONTRADICTION)
        refuse_contradiction(club, position);
    if (club->setup.hosted)
        rest_as_long_as_worked(club);
    if (result == SOLVE_TOO_LARGE)
        return REFUSE(club->error, ERR_TOO_LARGE,
                      _("Too many codes are left to prove a guess optimal in a few seconds. Leave "
                        "out --strategy."));
    return result == SOLVED ||
           REFUSE(club->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
}

bool get_advice(Club *club, const Position *position, Strategy strategy, Advice *advice) {
    return begin_solving(club) &&
           end_solving(club, advice_for(position, strategy, &club->setup.progress, advice),
                       position);
}

json_t *advice_to_json(const Advice *advice) {
    return json_pack("{s:s, s:I, s:s, s:b}", "guess", code_text(advice->guess).text, "candidates",
                     (json_int_t)advice->candidates, "strategy", strategy_name(advice->strategy),
                     "estimated", advice->estimated);
}

bool read_clue(Club *club, const char *text, Board board, Clue *clue) {
    if (clue_parse(text_fold_digits(text), board, clue))
        return true;
    const char *example = arena_printf("xy%s", text_repeat("0", board.pegs - 2U));
    if (board.positional)
        return REFUSE(club->error, ERR_BAD_CODE,
                      _("\"%s\" is not a clue. Give a mark for each peg, in its place: %s."),
                      text_excerpt(text), example);
    return REFUSE(club->error, ERR_BAD_CODE,
                  _("\"%s\" is not a clue. Give the marks, as %s, or the exact and misplaced "
                    "counts, as 1,1."),
                  text_excerpt(text), example);
}
