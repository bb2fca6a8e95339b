/* Advice for a game in play: here, elsewhere, or with the computer as the codebreaker. */
#include <string.h>

#include "mastermind/club/coach.h"
#include "mastermind/solver/census.h"
#include "mastermind/solver/position.h"
#include "solving.h"

enum { LEFT_LIMIT_DEFAULT = 20 };

static bool current_position(Club *club, Position *position) {
    GameRecord record;
    begin_read(club);
    if (find_own_open_game(club, 0, &record)) {
        *position = position_in(&record.game, record.game.move_count);
        if (!record.practice)
            refuse_help(club);
    }
    return finish(club, json_true()) && may_help_with(club, position, &record);
}

json_t *club_hint(Club *club, const char *strategy_name) {
    Strategy strategy = 0;
    Position position;
    Advice advice;
    if (!read_strategy(club, strategy_name, &strategy) || !current_position(club, &position) ||
        !get_advice(club, &position, strategy, &advice))
        return NULL;
    return advice_to_json(&advice);
}

json_t *club_left(Club *club, int64_t limit) {
    Position position;
    uint32_t wanted = limit ? (uint32_t)limit : LEFT_LIMIT_DEFAULT;
    Code *codes = arena_alloc(wanted * sizeof *codes);
    uint32_t count = 0;
    if (!current_position(club, &position) || !begin_solving(club) ||
        !end_solving(club, census_count(&position, &club->setup.progress, &count, 0, wanted, codes),
                     &position))
        return NULL;
    json_t *list = json_array();
    for (size_t i = 0; i < MIN(count, wanted); i++)
        json_array_append(list, json_string(code_text(codes[i]).text));
    return json_pack("{s:I, s:o, s:i}", "candidates", (json_int_t)count, "codes", list, "limit_max",
                     LEFT_LIMIT_MAX);
}

static bool read_puzzle(Club *club, Puzzle puzzle, Position *position, Strategy *strategy) {
    *position = (Position){0};
    if (!may_ask_for_help(club) || !read_board(club, puzzle.board, &position->board) ||
        !read_strategy(club, puzzle.strategy, strategy))
        return false;
    position->digits = digits_standard(position->board.colours);
    return !puzzle.digits || strcmp(puzzle.digits, "standard") == 0 ||
           read_digits(club->error, puzzle.digits, position->board, &position->digits);
}

static bool add_move(Club *club, Position *position, Move move) {
    if (position->move_count == TRIES_MAX)
        return REFUSE(club->error, ERR_TOO_LARGE, _("A game has at most %d moves."), TRIES_MAX);
    position->moves[position->move_count++] = move;
    return true;
}

static bool read_move(Club *club, const char *text, Position *position) {
    const char *equals = strchr(text, '=');
    if (!equals)
        return REFUSE(club->error, ERR_USAGE,
                      _("Give each move as GUESS=CLUE, such as 1122=xy00, not \"%s\"."),
                      text_excerpt(text));
    Move move = {0};
    return read_code(club->error, arena_copy_bytes(text, (size_t)(equals - text)), position->board,
                     position->digits, &move.guess) &&
           read_clue(club, equals + 1, position->board, &move.clue) &&
           add_move(club, position, move);
}

json_t *club_suggest(Club *club, Puzzle puzzle, const char *const moves[], size_t count) {
    Position position;
    Strategy strategy = 0;
    bool readable = read_puzzle(club, puzzle, &position, &strategy);
    for (size_t i = 0; readable && i < count; i++)
        readable = read_move(club, moves[i], &position);
    Advice advice;
    if (!readable || !may_help_with(club, &position, NULL) ||
        !get_advice(club, &position, strategy, &advice))
        return NULL;
    return with_field(advice_to_json(&advice), "move", json_integer(position.move_count + 1));
}

/* Makes `position` the reverse game's, unless its clues are refused. */
static json_t *reverse_to(Club *club, const Position *position, Strategy strategy) {
    Advice advice;
    if (!may_help_with(club, position, NULL) || !get_advice(club, position, strategy, &advice))
        return NULL;
    uint8_t made = position->move_count;
    bool solved = made && position->moves[made - 1].clue.exact == position->board.pegs;
    club->reverse = (Reverse){.position = *position, .strategy = strategy, .guess = advice.guess};
    club->session.reverse = solved ? REVERSE_SOLVED : REVERSE_ASKING;
    json_t *reply = with_field(advice_to_json(&advice), "solved", json_boolean(solved));
    with_field(reply, "board", json_text(board_text(position->board).text));
    with_field(reply, "digits", json_text(digits_text(position->digits).text));
    return with_field(reply, "move", json_integer(made + !solved));
}

json_t *club_reverse(Club *club, Puzzle puzzle) {
    Position position;
    Strategy strategy = 0;
    return read_puzzle(club, puzzle, &position, &strategy) ? reverse_to(club, &position, strategy)
                                                           : NULL;
}

static json_t *refuse_without_reverse(Club *club) {
    return REFUSE_NULL(club->error, ERR_NO_GAME,
                       _("The computer is not guessing. Type reverse to have it break your code."));
}

json_t *club_answer(Club *club, const char *clue) {
    if (club->session.reverse != REVERSE_ASKING)
        return refuse_without_reverse(club);
    Position position = club->reverse.position;
    Move move = {.guess = club->reverse.guess};
    if (!read_clue(club, clue, position.board, &move.clue) || !add_move(club, &position, move))
        return NULL;
    return reverse_to(club, &position, club->reverse.strategy);
}

json_t *club_undo(Club *club) {
    if (club->session.reverse == REVERSE_NONE)
        return refuse_without_reverse(club);
    Position position = club->reverse.position;
    if (!position.move_count)
        return REFUSE_NULL(club->error, ERR_NOT_FOUND, _("There is no answer to take back."));
    position.move_count--;
    return reverse_to(club, &position, club->reverse.strategy);
}
