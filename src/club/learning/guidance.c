#include "club/learning/guidance.h"

#include "club/coach/inferences.h"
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

json_t *guidance_to_json(const Game *game) {
    Position position = position_in(game, game->move_count);
    DigitKnown digits[COLOURS_MAX];
    proof_of_digits(&position, digits);
    json_t *known = json_array();
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (game->digits >> digit & 1)
            json_array_append(known, digit_known_to_json(digit, digits[digit]));

    Position before = position;
    Code guess = position.moves[--before.move_count].guess;
    Inference overlooked = proof_against(&before, guess);
    uint8_t against =
        move_first_against(before.moves, before.move_count, guess, before.board.positional);
    json_t *json = field_set(field_wrap("known", known), "contradicts", json_unless_zero(against));
    return field_set(json, "overlooked", against ? inference_to_json(&overlooked) : NULL);
}
