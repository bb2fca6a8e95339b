#include "mastermind/club/coach/reverse.h"

#include <string.h>

#include "club/arguments.h"
#include "club/coach/elsewhere/outside.h"
#include "club/coach/fair_help.h"
#include "club/coach/solving.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/solver/position.h"

/* Makes `position` the reverse game's, unless its clues are refused. */
static json_t *reverse_to(Request *request, const Position *position, Strategy strategy) {
    Advice advice;
    if (!fair_help_is_on(request) || !fair_help_allows_clues(request, position, NULL) ||
        !solving_advice(request, position, strategy, &advice))
        return NULL;
    uint8_t made = position->move_count;
    bool solved = made && position->moves[made - 1].clue.exact == position->board.pegs;
    request->session->lesson = LESSON_NONE;
    Reverse *reverse = &request->session->reverse;
    *reverse = (Reverse){
        .state = solved ? REVERSE_SOLVED : REVERSE_ASKING,
        .game = {.board = position->board, .digits = position->digits, .move_count = made},
        .guess = advice.guess,
        .strategy = (uint8_t)strategy};
    memcpy(reverse->game.moves, position->moves, sizeof position->moves);
    json_t *reply =
        field_set(solving_advice_to_json(position, &advice), "solved", json_boolean(solved));
    field_set(reply, "board", json_text(board_text(position->board).text));
    field_set(reply, "digits", json_text(digits_text(position->digits).text));
    return field_set(reply, "move", json_integer(solved ? made : made + 1));
}

json_t *club_reverse(Request *request, OutsideGame outside) {
    Position position;
    Strategy strategy = 0;
    return outside_read_game(request, outside, &position) &&
                   solving_read_strategy(request, outside.strategy, &strategy)
               ? reverse_to(request, &position, strategy)
               : NULL;
}

static json_t *refuse_without_reverse(Request *request) {
    return REFUSE_NULL_WITH(request->error, ERR_NO_GAME, way_out(WAY_START_REVERSE, 0),
                            _("The computer is not guessing."));
}

json_t *club_answer(Request *request, const char *clue) {
    const Reverse *reverse = &request->session->reverse;
    if (reverse->state != REVERSE_ASKING)
        return refuse_without_reverse(request);
    Position position = position_in(&reverse->game, reverse->game.move_count);
    Move move = {.guess = reverse->guess};
    if (!action_require_turn(request, position.move_count + 1) ||
        !argument_clue(request->error, clue, position.board, &move.clue) ||
        !outside_add_move(request, &position, move))
        return NULL;
    json_t *reply = reverse_to(request, &position, reverse->strategy);
    if (request->error->code == ERR_CONTRADICTION)
        request->error->way_out = way_out(WAY_UNDO, 0);
    return reply;
}

json_t *club_undo(Request *request) {
    const Reverse *reverse = &request->session->reverse;
    if (reverse->state == REVERSE_NONE)
        return refuse_without_reverse(request);
    Position position = position_in(&reverse->game, reverse->game.move_count);
    if (!action_require_turn(request, position.move_count + 1))
        return NULL;
    if (!position.move_count)
        return REFUSE_NULL(request->error, ERR_NOT_FOUND, _("There is no answer to take back."));
    position.move_count--;
    return reverse_to(request, &position, reverse->strategy);
}

json_t *club_reverse_stop(Request *request) {
    if (request->session->reverse.state != REVERSE_ASKING)
        return refuse_without_reverse(request);
    request->session->reverse.state = REVERSE_NONE;
    return json_object();
}
