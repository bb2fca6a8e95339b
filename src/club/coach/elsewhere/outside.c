#include "club/coach/elsewhere/outside.h"

#include <string.h>
#include <strings.h>

#include "club/arguments.h"
#include "club/coach/fair_help.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/keywords.h"

bool outside_read_game(Request *request, OutsideGame outside, Position *position) {
    *position = (Position){0};
    if (!fair_help_allowed(request) ||
        !argument_board_or_saved(request, outside.board, &position->board))
        return false;
    position->digits = digits_standard(position->board.colours);
    return !outside.digits || strcasecmp(outside.digits, DIGIT_MODE_NAMES[DIGITS_STANDARD]) == 0 ||
           argument_digits(request->error, outside.digits, position->board, &position->digits);
}

bool outside_add_move(Request *request, Position *position, Move move) {
    if (position->move_count == TRIES_MAX)
        return REFUSE(request->error, ERR_TOO_LARGE, _("A game has at most %d moves."), TRIES_MAX);
    position->moves[position->move_count++] = move;
    return true;
}

static bool read_move(Request *request, const char *text, Position *position) {
    if (!argument_text(request->error, text))
        return false;
    const char *equals = strchr(text, '=');
    if (!equals)
        return REFUSE(request->error, ERR_USAGE,
                      _("Give each move as GUESS=CLUE, such as 1122=xy00, not \"%s\"."),
                      text_excerpt(text));
    Move move = {0};
    return argument_code(request->error, arena_copy_bytes(text, (size_t)(equals - text)),
                         position->board, position->digits, &move.guess) &&
           argument_clue(request->error, equals + 1, position->board, &move.clue) &&
           outside_add_move(request, position, move);
}

bool outside_read_position(Request *request, OutsideGame outside, const char *const moves[],
                           size_t count, Position *position) {
    bool readable = outside_read_game(request, outside, position);
    for (size_t i = 0; readable && i < count; i++)
        readable = read_move(request, moves[i], position);
    return readable && fair_help_allows_clues(request, position, NULL);
}
