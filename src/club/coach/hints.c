/* Help with a position: a guess, the codes that are left, or a proof. The position is a practice
 * game's, or one whose clues the player gives. */
#include <string.h>
#include <strings.h>

#include "club/internal.h"

/* ---- A game played elsewhere ---- */

/* Its board and digits, with no moves yet. */
static bool outside_read_game(Request *request, OutsideGame outside, Position *position) {
    *position = (Position){0};
    if (!fair_help_allowed(request) ||
        !argument_board_or_saved(request, outside.board, &position->board))
        return false;
    position->digits = digits_standard(position->board.colours);
    return !outside.digits || strcasecmp(outside.digits, DIGIT_MODE_NAMES[DIGITS_STANDARD]) == 0 ||
           argument_digits(request->error, outside.digits, position->board, &position->digits);
}

static bool outside_add_move(Request *request, Position *position, Move move) {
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

/* The same, with moves that are each "GUESS=CLUE". */
static bool outside_read_position(Request *request, OutsideGame outside, const char *const moves[],
                                  size_t count, Position *position) {
    bool readable = outside_read_game(request, outside, position);
    for (size_t i = 0; readable && i < count; i++)
        readable = read_move(request, moves[i], position);
    return readable && fair_help_allows_clues(request, position, NULL);
}

/* ---- Hints ---- */

enum { LEFT_LIMIT_DEFAULT = 20 };

static bool current_position(Request *request, Position *position) {
    GameRecord record;
    action_begin_read(request);
    if (current_find_own_open(request, 0, &record)) {
        *position = position_in(&record.game, record.game.move_count);
        if (!record.practice)
            fair_help_refuse(request, record.id);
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

/* ---- Proofs ---- */

static json_t *proof_to_json(const Position *position, const Proof *proof) {
    json_t *clues = inference_clues_to_json(position);
    json_t *steps = inference_steps_to_json(position, proof, STEPS_MAX);
    json_t *known = json_array();
    for (size_t peg = 0; peg < position->board.pegs; peg++)
        json_array_append(known, json_string(digits_text(proof->may_be[peg]).text));
    json_t *reply =
        json_pack("{s:s, s:o, s:I, s:o, s:o, s:b}", "board", board_text(position->board).text,
                  "clues", clues, "candidates", (json_int_t)proof->candidates, "steps", steps,
                  "may_be", known, "partial", proof->is_partial);
    field_set(reply, "game_id", NULL);
    return field_set(reply, "code",
                     proof->code.length ? json_string(code_text(proof->code).text) : NULL);
}

static json_t *explain(Request *request, const Position *position) {
    Proof *proof = arena_alloc(sizeof *proof);
    return solving_begin(request) &&
                   solving_end(request, proof_for(position, &request->progress, proof), position)
               ? proof_to_json(position, proof)
               : NULL;
}

json_t *club_explain(Request *request, OutsideGame outside, const char *const moves[],
                     size_t count) {
    Position position;
    return outside_read_position(request, outside, moves, count, &position)
               ? explain(request, &position)
               : NULL;
}

json_t *club_explain_game(Request *request, Id game, int64_t moves) {
    GameRecord record;
    if (!fair_help_allowed(request) ||
        !fair_help_find_game(request, game ? game : request->session->game, &record))
        return NULL;
    uint8_t made = record.game.move_count;
    if (moves && !argument_number(request->error, "--move", moves, 1, made))
        return NULL;
    uint8_t before_winning = (uint8_t)(record.game.state == GAME_WON ? made - 1 : made);
    Position position = position_in(&record.game, moves ? (uint8_t)moves : before_winning);
    if (!fair_help_allows_clues(request, &position, &record))
        return NULL;
    return field_set(explain(request, &position), "game_id", json_integer(record.id));
}

/* ---- The computer guesses ---- */

/* Makes `position` the reverse game's, unless its clues are refused. */
static json_t *reverse_to(Request *request, const Position *position, Strategy strategy) {
    Advice advice;
    if (!fair_help_is_on(request) || !fair_help_allows_clues(request, position, NULL) ||
        !solving_advice(request, position, strategy, &advice))
        return NULL;
    uint8_t made = position->move_count;
    bool solved = made && position->moves[made - 1].clue.exact == position->board.pegs;
    session_leave_exercises(request->session);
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
