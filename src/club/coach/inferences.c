#include "club/coach/inferences.h"

#include "mastermind/base/field.h"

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

json_t *inference_to_json(const Inference *inference) {
    if (!inference->fact_count)
        return NULL;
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

json_t *inference_steps_to_json(const Proof *proof, size_t most) {
    json_t *steps = json_array();
    for (size_t i = 0; i < MIN(proof->step_count, most); i++)
        json_array_append(steps, step_to_json(&proof->steps[i]));
    return steps;
}

json_t *inference_clues_to_json(const Position *position) {
    json_t *clues = json_array();
    for (const Move *move = position->moves; move < position->moves + position->move_count; move++)
        json_array_append(clues,
                          json_pack("{s:s, s:s}", "guess", code_text(move->guess).text, "clue",
                                    clue_text(move->clue, position->board.pegs).text));
    return clues;
}
