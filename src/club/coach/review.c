/* Looking back at a game: the coach's review, and playing on from one of its moves. */
#include "club/internal.h"

enum { COST_DECIMALS = 6 };

/* The clue that an earlier move would have got, were the guess the secret. */
static json_t *would_have_earned(Board board, const Move *earlier, Code guess) {
    return json_text(clue_text(clue_for(guess, earlier->guess, board.positional), board.pegs).text);
}

static json_t *move_review_to_json(const Position *position, uint8_t index,
                                   const MoveReview *review) {
    Board board = position->board;
    const Move *move = &position->moves[index];
    uint8_t against = move_first_against(position->moves, index, move->guess, board.positional);
    Position before = *position;
    before.move_count = index;
    bool possible = solving_may_be_secret(&before, move->guess);
    json_t *json =
        json_pack("{s:s, s:s, s:I, s:I, s:b}", "guess", code_text(move->guess).text, "clue",
                  clue_text(move->clue, board.pegs).text, "before", (json_int_t)review->before,
                  "after", (json_int_t)review->after, "possible", possible);
    field_set(json, "contradicts", json_unless_zero(against));
    field_set(json, "would_have_earned",
              against ? would_have_earned(board, &position->moves[against - 1], move->guess)
                      : NULL);
    Inference overlooked = proof_against(&before, move->guess);
    field_set(json, "overlooked", inference_to_json(&overlooked));
    field_set(json, "best", json_text(code_text(review->best).text));
    field_set(json, "best_possible", json_boolean(solving_may_be_secret(&before, review->best)));
    field_set(json, "cost", review->cost_known ? json_rounded(review->cost, COST_DECIMALS) : NULL);
    field_set(json, "loss", json_rounded(review->loss, 3));
    field_set(json, "luck", json_integer(review->luck));
    field_set(json, "verdict", json_text(REVIEW_VERDICT_NAMES[review->verdict]));
    field_set(json, "expected_after", json_rounded(review->expected_after, 2));
    field_set(json, "best_expected_after", json_rounded(review->best_expected_after, 2));
    return field_set(json, "move", json_integer(index + 1));
}

static json_t *rounded_mean(int total, int count) {
    return count ? json_integer((total + count / 2) / count) : NULL;
}

/* Naming the one code left takes no luck, so it does not count in the mean. */
static json_t *review_to_json(const Position *position, const MoveReview reviews[]) {
    json_t *moves = json_array();
    int luck = 0;
    int chances = 0;
    for (uint8_t i = 0; i < position->move_count; i++) {
        json_array_append(moves, move_review_to_json(position, i, &reviews[i]));
        if (reviews[i].before > 1) {
            luck += reviews[i].luck;
            chances++;
        }
    }
    return field_set(field_wrap("moves", moves), "luck", rounded_mean(luck, chances));
}

json_t *club_review(Request *request, Id game) {
    GameRecord record;
    if (!fair_help_find_game(request, game, &record))
        return NULL;
    Position position = position_in(&record.game, record.game.move_count);
    MoveReview reviews[TRIES_MAX];
    if (!fair_help_allows_clues(request, &position, &record) || !solving_begin(request) ||
        !solving_end(request, review_moves(&position, &request->progress, reviews), &position))
        return NULL;
    json_t *review = review_to_json(&position, reviews);
    field_set(review, "skill",
              record.game.state == GAME_OPEN ? NULL
                                             : json_integer(adjusted_guesses_of(&record).skill));
    field_set(review, "game_id", json_integer(record.id));
    field_set(review, "player", json_text(record.player));
    field_set(review, "board", json_text(board_text(position.board).text));
    return field_wrap("review",
                      field_set(review, "state", json_text(GAME_STATE_NAMES[record.game.state])));
}

static bool draw_fitting_secret(Request *request, const Position *position, Code *secret) {
    if (!solving_begin(request))
        return false;
    const Progress *progress = &request->progress;
    uint32_t count = 0;
    SolveResult result = census_count(position, progress, &count, 0, 0, NULL);
    if (result == SOLVED)
        result =
            census_count(position, progress, &count, request->world.random_below(count), 1, secret);
    return solving_end(request, result, position);
}

static bool may_retry(Request *request, const GameRecord *record, int64_t move) {
    const Game *game = &record->game;
    if (game->state == GAME_OPEN)
        return REFUSE(request->error, ERR_GAME_OPEN,
                      _("Game %lld is not over yet. Only a finished game can be retried."),
                      (long long)record->id);
    bool had_another_move = game->state != GAME_WON && game->move_count < game->board.tries;
    int last = game->move_count + (had_another_move ? 1 : 0);
    return move <= last || REFUSE(request->error, ERR_NOT_FOUND,
                                  _("That game can be retried from move 1 to move %d."), last);
}

json_t *club_retry(Request *request, Id game, int64_t move) {
    GameRecord old;
    if (!argument_number(request->error, "move", move, 1, INT64_MAX) || !club_whoami(request) ||
        !fair_help_find_unsealed_game(request, game, &old) || !may_retry(request, &old, move))
        return NULL;
    Position position = position_in(&old.game, (uint8_t)(move - 1));
    GameRecord record = {.kind = KIND_SOLO,
                         .practice = true,
                         .game = {.board = position.board, .digits = position.digits}};
    record.secret_given = old.secret_given && position.move_count; /* its clues were chosen */
    if (!fair_help_allows_clues(request, &position, &old) ||
        !draw_fitting_secret(request, &position, &record.game.secret))
        return NULL;
    for (size_t i = 0; i < position.move_count; i++)
        game_guess(&record.game, position.moves[i].guess, 0);
    action_begin_write(request);
    /* The source is read again, since its challenge may have been deleted meanwhile. */
    if (lookup_game(request, old.id, &old))
        sight_inherit_seal(&record, &old);
    bool is_started = auth_require_login(request) && current_start(request, &record);
    return game_reply_finish(request, is_started ? &record : NULL);
}
