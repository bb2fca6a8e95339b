#include "club/play/game_json.h"

#include "mastermind/base/field.h"

static json_t *move_to_json(const Move *move, Sight sight) {
    if (sight == SIGHT_SEALED)
        return json_pack("{s:n, s:n, s:n, s:n, s:I}", "guess", "exact", "misplaced", "clue", "ms",
                         (json_int_t)move->ms);
    return json_pack("{s:s, s:i, s:i, s:s, s:I}", "guess", code_text(move->guess).text, "exact",
                     move->clue.exact, "misplaced", move->clue.misplaced, "clue",
                     clue_text(move->clue, move->guess.length).text, "ms", (json_int_t)move->ms);
}

json_t *game_to_json(const GameRecord *record, Sight sight) {
    const Game *game = &record->game;
    bool over = game->state != GAME_OPEN;
    json_t *moves = json_array();
    for (size_t i = 0; i < game->move_count; i++)
        json_array_append(moves, move_to_json(&game->moves[i], sight));

    json_t *json = field_wrap("id", json_integer(record->id));
    field_set(json, "player", json_text(record->player));
    field_set(json, "board", json_text(board_text(game->board).text));
    field_set(json, "digits", json_text(digits_text(game->digits).text));
    field_set(json, "kind", json_text(GAME_KIND_NAMES[record->kind]));
    field_set(json, "ranked", json_boolean(record_is_ranked(record)));
    field_set(json, "practice", json_boolean(record->practice));
    field_set(json, "sealed", json_boolean(sight == SIGHT_SEALED));
    field_set(json, "state", json_text(GAME_STATE_NAMES[game->state]));
    field_set(json, "secret", sight == SIGHT_ALL ? json_text(code_text(game->secret).text) : NULL);
    field_set(json, "points", over ? json_integer(game_points(game)) : NULL);
    field_set(json, "tries_left", json_integer(game->board.tries - game->move_count));
    field_set(json, "started", json_moment(record->started));
    field_set(json, "ended", over ? json_moment(record->ended) : NULL);
    field_set(json, "challenge_id", json_unless_zero(record->challenge_id));
    field_set(json, "duel_id", json_unless_zero(record->duel_id));
    field_set(json, "round", json_unless_zero(record->round));
    return field_set(json, "moves", moves);
}
