/* A game as the GAME object of replies and exports. */
#include "internal.h"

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

    json_t *json = wrap("id", json_integer(record->id));
    with_field(json, "player", json_text(record->player));
    with_field(json, "board", json_text(board_text(game->board).text));
    with_field(json, "digits", json_text(digits_text(game->digits).text));
    with_field(json, "kind", json_text(GAME_KIND_NAMES[record->kind]));
    with_field(json, "ranked", json_boolean(is_ranked(record)));
    with_field(json, "practice", json_boolean(record->practice));
    with_field(json, "sealed", json_boolean(sight == SIGHT_SEALED));
    with_field(json, "state", json_text(GAME_STATE_NAMES[game->state]));
    with_field(json, "secret", sight == SIGHT_ALL ? json_text(code_text(game->secret).text) : NULL);
    with_field(json, "points", over ? json_integer(game_points(game)) : NULL);
    with_field(json, "tries_left", json_integer(game->board.tries - game->move_count));
    with_field(json, "started", json_moment(record->started));
    with_field(json, "ended", over ? json_moment(record->ended) : NULL);
    with_field(json, "challenge_id", json_unless_zero(record->challenge_id));
    with_field(json, "duel_id", json_unless_zero(record->duel_id));
    with_field(json, "round", json_unless_zero(record->round));
    return with_field(json, "moves", moves);
}
