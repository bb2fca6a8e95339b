/* Looking back at a game: the coach's review, and playing on from one of its moves. */
#include "mastermind/solver/review.h"
#include "mastermind/club/accounts.h"
#include "mastermind/club/coach.h"
#include "mastermind/solver/census.h"
#include "mastermind/solver/position.h"
#include "solving.h"

enum { COST_DECIMALS = 6 };

static bool find_unsealed_game(Club *club, Id id, GameRecord *record) {
    begin_read(club);
    if (find_game_or_last(club, id, record) && sight_of(club, record) == SIGHT_SEALED)
        error_set(club->error, ERR_SEALED,
                  _("This game is sealed until you finish the same round, or it closes."));
    return finish(club, json_true()) != NULL;
}

static json_t *move_review_to_json(const Position *position, uint8_t index,
                                   const MoveReview *review) {
    Board board = position->board;
    const Move *move = &position->moves[index];
    uint8_t against = first_move_against(position->moves, index, move->guess, board.positional);
    bool possible =
        !against && rule_on_secret(board, position->digits, move->guess).kind == RULING_OK;
    json_t *json =
        json_pack("{s:s, s:s, s:I, s:I, s:b}", "guess", code_text(move->guess).text, "clue",
                  clue_text(move->clue, board.pegs).text, "before", (json_int_t)review->before,
                  "after", (json_int_t)review->after, "possible", possible);
    with_field(json, "contradicts", json_unless_zero(against));
    with_field(json, "would_have_earned",
               against
                   ? json_text(clue_text(clue_for(move->guess, position->moves[against - 1].guess,
                                                  board.positional),
                                         board.pegs)
                                   .text)
                   : NULL);
    with_field(json, "best", json_text(code_text(review->best).text));
    with_field(json, "cost", review->cost_known ? json_rounded(review->cost, COST_DECIMALS) : NULL);
    with_field(json, "skill", json_integer(review->skill));
    with_field(json, "luck", json_integer(review->luck));
    with_field(json, "verdict", json_text(REVIEW_VERDICT_NAMES[review->verdict]));
    with_field(json, "expected_after", json_rounded(review->expected_after, 2));
    with_field(json, "best_expected_after", json_rounded(review->best_expected_after, 2));
    return with_field(json, "move", json_integer(index + 1));
}

static json_t *rounded_mean(int total, int count) {
    return count ? json_integer((total + count / 2) / count) : NULL;
}

/* Naming the one code left takes no skill and no luck, so it counts in neither mean; failing to
 * name it does count. */
static json_t *review_to_json(const Position *position, const MoveReview reviews[]) {
    json_t *moves = json_array();
    int skill = 0;
    int luck = 0;
    int choices = 0;
    int chances = 0;
    for (uint8_t i = 0; i < position->move_count; i++) {
        json_array_append(moves, move_review_to_json(position, i, &reviews[i]));
        if (reviews[i].before > 1 || reviews[i].tells_nothing) {
            skill += reviews[i].skill;
            choices++;
        }
        if (reviews[i].before > 1) {
            luck += reviews[i].luck;
            chances++;
        }
    }
    json_t *json = with_field(json_object(), "skill", rounded_mean(skill, choices));
    return with_field(with_field(json, "luck", rounded_mean(luck, chances)), "moves", moves);
}

json_t *club_review(Club *club, Id game) {
    GameRecord record;
    if (!find_unsealed_game(club, game, &record))
        return NULL;
    if (record.game.state == GAME_OPEN && !record.practice)
        refuse_help(club);
    Position position = position_in(&record.game, record.game.move_count);
    MoveReview reviews[TRIES_MAX];
    if (!may_help_with(club, &position, &record) || !begin_solving(club) ||
        !end_solving(club, review_moves(&position, &club->setup.progress, reviews), &position))
        return NULL;
    json_t *review = review_to_json(&position, reviews);
    with_field(review, "game_id", json_integer(record.id));
    with_field(review, "player", json_text(record.player));
    with_field(review, "board", json_text(board_text(position.board).text));
    return wrap("review",
                with_field(review, "state", json_text(GAME_STATE_NAMES[record.game.state])));
}

static bool draw_fitting_secret(Club *club, const Position *position, Code *secret) {
    if (!begin_solving(club))
        return false;
    const Progress *progress = &club->setup.progress;
    uint32_t count = 0;
    SolveResult result = census_count(position, progress, &count, 0, 0, NULL);
    if (result == SOLVED)
        result = census_count(position, progress, &count, club->setup.world.random_below(count), 1,
                              secret);
    return end_solving(club, result, position);
}

static bool may_retry(Club *club, const GameRecord *record, int64_t move) {
    const Game *game = &record->game;
    if (game->state == GAME_OPEN)
        return REFUSE(club->error, ERR_GAME_OPEN,
                      _("Game %lld is not over yet. Only a finished game can be retried."),
                      (long long)record->id);
    int last = game->move_count + (game->state != GAME_WON && game->move_count < game->board.tries);
    return move <= last || REFUSE(club->error, ERR_NOT_FOUND,
                                  _("That game can be retried from move 1 to move %d."), last);
}

json_t *club_retry(Club *club, Id game, int64_t move) {
    GameRecord old;
    if (!club_whoami(club) || !find_unsealed_game(club, game, &old) || !may_retry(club, &old, move))
        return NULL;
    Position position = position_in(&old.game, (uint8_t)(move - 1));
    GameRecord record = {.kind = KIND_SOLO,
                         .practice = true,
                         .game = {.board = position.board, .digits = position.digits}};
    record.secret_given = old.secret_given && position.move_count; /* its clues were chosen */
    if (!may_help_with(club, &position, &old) ||
        !draw_fitting_secret(club, &position, &record.game.secret))
        return NULL;
    for (size_t i = 0; i < position.move_count; i++)
        game_guess(&record.game, position.moves[i].guess, 0);
    begin_write(club);
    return finish(club, require_login(club) ? start_game(club, &record) : NULL);
}
