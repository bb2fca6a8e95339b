#include "mastermind/club/coach/explain.h"

#include "club/arguments.h"
#include "club/coach/fair_help.h"
#include "club/coach/outside.h"
#include "club/coach/solving.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"
#include "mastermind/solver/proof.h"

static json_t *digit_to_json(uint8_t digit) {
    return json_sprintf("%d", digit);
}

static json_t *digits_to_json(Digits digits) {
    return digits ? json_string(digits_text(digits).text) : json_null();
}

static json_t *fact_to_json(Fact fact) {
    if (fact.of_peg)
        return json_pack("{s:i, s:o, s:o}", "position", fact.subject + 1, "digits",
                         digits_to_json(fact.digits), "ruled_out", digits_to_json(fact.ruled_out));
    return json_pack("{s:o, s:i, s:i}", "digit", digit_to_json(fact.subject), "at_least",
                     fact.least, "at_most", fact.most);
}

static json_t *inference_to_json(const Inference *inference) {
    json_t *numbers = json_array();
    for (int move = 0; move < TRIES_MAX; move++)
        if (inference->moves >> move & 1)
            json_array_append(numbers, json_integer(move + 1));
    json_t *facts = json_array();
    for (size_t i = 0; i < inference->fact_count; i++)
        json_array_append(facts, fact_to_json(inference->facts[i]));
    return json_pack("{s:s, s:o, s:o, s:o}", "technique", TECHNIQUE_NAMES[inference->technique],
                     "move_numbers", numbers, "facts", facts, "marks_taken_by",
                     digits_to_json(inference->takers));
}

static json_t *step_to_json(const Step *step) {
    json_t *json = inference_to_json(&step->inference);
    if (step->inference.technique != TECHNIQUE_SUPPOSE)
        return field_set(json, "supposition", NULL);
    json_t *chain = json_array();
    for (size_t i = 0; i < step->chain_length; i++)
        json_array_append(chain, inference_to_json(&step->chain[i]));
    json_t *supposition =
        json_pack("{s:o, s:o}", "fact", fact_to_json(step->supposed), "steps", chain);
    return field_set(json, "supposition",
                     field_set(supposition, "contradicts", json_unless_zero(step->broken_move)));
}

static json_t *proof_to_json(const Position *position, const Proof *proof) {
    json_t *clues = json_array();
    for (const Move *move = position->moves; move < position->moves + position->move_count; move++)
        json_array_append(clues,
                          json_pack("{s:s, s:s}", "guess", code_text(move->guess).text, "clue",
                                    clue_text(move->clue, position->board.pegs).text));
    json_t *steps = json_array();
    for (size_t i = 0; i < proof->step_count; i++)
        json_array_append(steps, step_to_json(&proof->steps[i]));
    json_t *known = json_array();
    for (size_t peg = 0; peg < position->board.pegs; peg++)
        json_array_append(known, digits_to_json(proof->may_be[peg]));
    json_t *reply =
        json_pack("{s:s, s:o, s:I, s:o, s:o, s:b}", "board", board_text(position->board).text,
                  "clues", clues, "candidates", (json_int_t)proof->candidates, "steps", steps,
                  "may_be", known, "partial", proof->is_partial);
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
    return fair_help_allows_clues(request, &position, &record) ? explain(request, &position) : NULL;
}
