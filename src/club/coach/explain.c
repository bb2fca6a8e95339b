#include "mastermind/club/coach/explain.h"

#include "club/arguments.h"
#include "club/coach/elsewhere/outside.h"
#include "club/coach/fair_help.h"
#include "club/coach/inferences.h"
#include "club/coach/solving.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"

static json_t *proof_to_json(const Position *position, const Proof *proof) {
    json_t *clues = inference_clues_to_json(position);
    json_t *steps = inference_steps_to_json(proof, STEPS_MAX);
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
