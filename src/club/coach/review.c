/* Looking back at a game: the coach's review, and playing on from one of its moves. */
#include "club/internal.h"

enum { COST_DECIMALS = 6 };

static json_t *move_review_to_json(const Position *position, uint8_t index,
                                   const MoveReview *review) {
    Board board = position->board;
    const Move *move = &position->moves[index];
    Position before = *position;
    before.move_count = index;
    json_t *json = json_pack("{s:s, s:s, s:I, s:I}", "guess", code_text(move->guess).text, "clue",
                             clue_text(move->clue, board.pegs).text, "before",
                             (json_int_t)review->before, "after", (json_int_t)review->after);
    json_object_update(json, inference_against_to_json(&before, move->guess));
    field_set(json, "last_try", json_boolean(position_is_last_try(&before)));
    field_set(json, "best", json_text(code_text(review->best).text));
    field_set(json, "best_possible", json_boolean(position_allows(&before, review->best)));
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

/* Of moves that were all sound, the one that was furthest from perfect, from 1. Else 0. */
static uint8_t least_perfect_move(const GameRecord *record, const MoveReview reviews[]) {
    uint8_t found = 0;
    for (uint8_t i = record->copied_moves; i < record->game.move_count; i++)
        if (reviews[i].verdict != VERDICT_BEST && reviews[i].cost_known &&
            (!found || reviews[i].cost > reviews[found - 1].cost))
            found = i + 1;
    return found;
}

static json_t *advice_to_json(const GameRecord *record, const MoveReview reviews[]) {
    const Game *game = &record->game;
    double losses[TRIES_MAX];
    for (size_t i = 0; i < game->move_count; i++)
        losses[i] = reviews[i].loss;
    GameHabits habits = habits_of_game(game, losses, record->copied_moves);
    Habit habit = habits_diagnose_game(&habits);
    uint8_t move =
        habit ? habits_costliest_move(&habits, habit) : least_perfect_move(record, reviews);
    if (!move)
        return NULL;
    if (!habit)
        habit = move == 1 ? HABIT_WEAK_OPENING : HABIT_WEAK_TESTS;
    /* With one code left, how much a guess changes is beside the point. */
    if (habits.moves[HABIT_MISSING_A_CERTAIN_CODE] >> (move - 1) & 1 &&
        habit != HABIT_TESTING_A_COLOUR_THAT_IS_OUT)
        habit = HABIT_MISSING_A_CERTAIN_CODE;
    Position before = position_in(game, move - 1);
    Digits out = habit == HABIT_TESTING_A_COLOUR_THAT_IS_OUT
                     ? proof_digits_out(&before) & code_digits(game->moves[move - 1].guess)
                     : 0;
    return json_pack("{s:s, s:i, s:o}", "habit", HABIT_NAMES[habit], "move", move, "digits_out",
                     json_text(out ? digits_text(out).text : NULL));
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
    field_set(review, "advice", advice_to_json(&record, reviews));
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
                         .copied_moves = position.move_count,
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
