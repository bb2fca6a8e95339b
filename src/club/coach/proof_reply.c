/* The parts of a proof, as replies give them. */
#include "club/internal.h"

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

static json_t *facts_to_json(const Fact facts[], size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append(array, fact_to_json(facts[i]));
    return array;
}

static json_t *move_numbers_to_json(uint32_t moves) {
    json_t *numbers = json_array();
    for (int move = 0; move < TRIES_MAX; move++)
        if (moves >> move & 1)
            json_array_append(numbers, json_integer(move + 1));
    return numbers;
}

json_t *inference_to_json(const Inference *inference) {
    if (!inference->fact_count)
        return NULL;
    return json_pack("{s:s, s:o, s:o, s:o}", "technique", TECHNIQUE_NAMES[inference->technique],
                     "move_numbers", move_numbers_to_json(inference->moves), "facts",
                     facts_to_json(inference->facts, inference->fact_count), "marks_taken_by",
                     digits_to_json(inference->takers));
}

static json_t *with_grounds(json_t *json, const Grounds *grounds) {
    field_set(json, "givens", facts_to_json(grounds->givens, grounds->given_count));
    field_set(json, "limits", facts_to_json(grounds->limits, grounds->limit_count));
    field_set(json, "givens_from", move_numbers_to_json(grounds->recalled_moves));
    return field_set(json, "marks_bound", json_integer(grounds->marks));
}

static json_t *supposition_to_json(const Step *step, const StepGrounds *grounds) {
    json_t *chain = json_array();
    for (size_t i = 0; i < step->chain_length; i++)
        json_array_append(chain,
                          with_grounds(inference_to_json(&step->chain[i]), &grounds->chain[i]));
    json_t *failure = field_wrap("kind", json_string(FAILURE_NAMES[grounds->failure]));
    return json_pack("{s:o, s:o, s:o, s:o}", "fact", fact_to_json(step->supposed), "steps", chain,
                     "contradicts", json_unless_zero(step->broken_move), "failure",
                     with_grounds(failure, &grounds->of_failure));
}

static json_t *cases_to_json(const Position *position, const Step *step) {
    json_t *codes = json_array();
    for (size_t i = 0; i < MIN(step->case_count, CASES_SHOWN); i++) {
        int against = 0;
        while (!(step->inference.moves >> against & 1) ||
               move_allows(&position->moves[against], step->cases[i], position->board.positional))
            against++;
        json_array_append(codes, json_pack("{s:s, s:i}", "code", code_text(step->cases[i]).text,
                                           "contradicts", against + 1));
    }
    return json_pack("{s:o, s:o, s:I, s:o}", "fact", fact_to_json(step->supposed), "narrowed_by",
                     move_numbers_to_json(step->narrowing_moves), "count",
                     (json_int_t)step->case_count, "codes", codes);
}

json_t *inference_steps_to_json(const Position *position, const Proof *proof, size_t most) {
    size_t count = MIN(proof->step_count, most);
    StepGrounds *grounds = arena_alloc(count * sizeof *grounds);
    proof_grounds(position, proof, count, grounds);
    json_t *steps = json_array();
    for (size_t i = 0; i < count; i++) {
        const Step *step = &proof->steps[i];
        Technique technique = step->inference.technique;
        json_t *json = with_grounds(inference_to_json(&step->inference), &grounds[i].grounds);
        field_set(json, "supposition",
                  technique == TECHNIQUE_SUPPOSE ? supposition_to_json(step, &grounds[i]) : NULL);
        field_set(json, "cases",
                  technique == TECHNIQUE_CASES ? cases_to_json(position, step) : NULL);
        json_array_append(steps, json);
    }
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

json_t *inference_against_to_json(const Position *position, Code guess) {
    Board board = position->board;
    uint8_t against =
        move_first_against(position->moves, position->move_count, guess, board.positional);
    Inference overlooked = proof_against(position, guess);
    ClueText earned =
        against ? clue_text(clue_for(guess, position->moves[against - 1].guess, board.positional),
                            board.pegs)
                : (ClueText){0};
    return json_pack("{s:b, s:o, s:s?, s:o?}", "possible", position_allows(position, guess),
                     "contradicts", json_unless_zero(against), "would_have_earned",
                     against ? earned.text : NULL, "overlooked", inference_to_json(&overlooked));
}
