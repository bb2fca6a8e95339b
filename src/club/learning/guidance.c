#include "club/learning/guidance.h"

#include "club/coach/fair_help.h"
#include "club/coach/inferences.h"
#include "club/frame/state.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"

static json_t *digit_known_to_json(size_t digit, DigitKnown known) {
    json_t *positions = json_array();
    for (int peg = 0; peg < PEGS_MAX; peg++)
        if (known.pegs >> peg & 1)
            json_array_append(positions, json_integer(peg + 1));
    return json_pack("{s:o, s:i, s:i, s:o}", "digit", json_sprintf("%zu", digit), "at_least",
                     known.least, "at_most", known.most, "positions", positions);
}

static json_t *guidance_to_json(const Position *position) {
    DigitKnown digits[COLOURS_MAX];
    proof_of_digits(position, digits);
    json_t *known = json_array();
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (position->digits >> digit & 1)
            json_array_append(known, digit_known_to_json(digit, digits[digit]));

    Position before = *position;
    Code guess = position->moves[--before.move_count].guess;
    Inference overlooked = proof_against(&before, guess);
    uint8_t against =
        move_first_against(before.moves, before.move_count, guess, before.board.positional);
    json_t *json = field_set(field_wrap("known", known), "contradicts", json_unless_zero(against));
    return field_set(json, "overlooked", against ? inference_to_json(&overlooked) : NULL);
}

json_t *guidance_for(Request *request, const json_t *game) {
    uint8_t moves = (uint8_t)json_array_size(field(game, "moves"));
    GameRecord record;
    if (!field_bool(game, "practice") || !moves || !session_can_move_in(request->session, game) ||
        !fair_help_allowed(request) ||
        !fair_help_find_game(request, field_int(game, "id"), &record))
        return NULL;
    Position position = position_in(&record.game, moves);
    return fair_help_allows_clues(request, &position, &record) ? guidance_to_json(&position) : NULL;
}
