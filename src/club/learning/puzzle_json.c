#include "club/learning/puzzle_json.h"

#include "club/coach/inferences.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"

json_t *puzzle_json_of(const PuzzleRecord *record) {
    const Game *game = &record->game;
    Position position = position_in(game, game->move_count);
    bool over = record->state != PUZZLE_OPEN;
    bool rated = record->rated;

    json_t *json = field_wrap("id", json_integer(record->id));
    field_set(json, "board", json_text(board_text(game->board).text));
    field_set(json, "digits", json_text(digits_text(game->digits).text));
    field_set(json, "level", json_integer(record->level));
    field_set(json, "level_wanted", json_unless_zero(record->level_wanted));
    field_set(json, "clues", inference_clues_to_json(&position));
    field_set(json, "state", json_text(PUZZLE_STATE_NAMES[record->state]));
    field_set(json, "secret", over ? json_text(code_text(game->secret).text) : NULL);
    field_set(json, "answer",
              record->answer.length ? json_text(code_text(record->answer).text) : NULL);
    uint8_t against = record->answer.length
                          ? move_first_against(game->moves, game->move_count, record->answer,
                                               game->board.positional)
                          : 0;
    field_set(json, "contradicts", json_unless_zero(against));
    field_set(json, "rated", json_boolean(rated));
    field_set(json, "rating_change", over && rated ? json_rounded(record->rating_change, 2) : NULL);
    field_set(json, "hints", json_integer(record->hints));
    return field_set(json, "game_id", json_unless_zero(record->game_id));
}

const Proof *puzzle_json_prove(const PuzzleRecord *record) {
    Proof *proof = arena_alloc(sizeof *proof);
    Position position = position_in(&record->game, record->game.move_count);
    proof_of_one_code(&position, proof);
    return proof;
}
