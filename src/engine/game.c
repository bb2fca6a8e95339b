/* One game. game_guess is the only way in which a game moves forward, whoever plays it and
 * wherever. */
#include "mastermind/engine.h"

const char *const GAME_STATE_NAMES[GAME_STATE_COUNT] = {"open", "won", "lost", "resigned"};

enum { SECONDS_PER_POINT = 6 };

Ruling ruling_on_code(Board board, Digits digits, Code code) {
    if (code.length != board.pegs)
        return (Ruling){.kind = RULING_WRONG_LENGTH};
    for (size_t peg = 0; peg < code.length; peg++)
        if (!(digits >> code.digit[peg] & 1))
            return (Ruling){.kind = RULING_DIGIT_NOT_IN_PLAY, .digit = code.digit[peg]};
    return (Ruling){.kind = RULING_OK};
}

Ruling ruling_on_secret(Board board, Digits digits, Code secret) {
    Ruling ruling = ruling_on_code(board, digits, secret);
    if (ruling.kind == RULING_OK && board.unique && code_repeats(secret))
        ruling.kind = RULING_DIGIT_REPEATED;
    return ruling;
}

bool move_allows(const Move *move, Code code, bool positional) {
    return clue_equal(clue_for(code, move->guess, positional), move->clue);
}

uint8_t move_first_against(const Move moves[], uint8_t count, Code code, bool positional) {
    for (uint8_t i = 0; i < count; i++)
        if (!move_allows(&moves[i], code, positional))
            return (uint8_t)(i + 1);
    return 0;
}

static Ruling rule_on_guess(const Game *game, Code guess) {
    if (game->state != GAME_OPEN)
        return (Ruling){.kind = RULING_GAME_OVER};
    Ruling ruling = ruling_on_code(game->board, game->digits, guess);
    if (ruling.kind != RULING_OK)
        return ruling;
    for (uint8_t i = 0; i < game->move_count; i++)
        if (code_equal(game->moves[i].guess, guess))
            return (Ruling){.kind = RULING_ALREADY_GUESSED, .move = (uint8_t)(i + 1)};
    if (game->board.hard)
        ruling.move =
            move_first_against(game->moves, game->move_count, guess, game->board.positional);
    ruling.kind = ruling.move ? RULING_RULED_OUT : RULING_OK;
    return ruling;
}

Ruling game_guess(Game *game, Code guess, Millis ms) {
    Ruling ruling = rule_on_guess(game, guess);
    if (ruling.kind != RULING_OK)
        return ruling;
    Move move = {.guess = guess,
                 .clue = clue_for(game->secret, guess, game->board.positional),
                 .ms = MAX(ms, game_time(game))};
    game->moves[game->move_count++] = move;
    if (move.clue.exact == game->board.pegs)
        game->state = GAME_WON;
    else if (game->move_count == game->board.tries)
        game->state = GAME_LOST;
    return ruling;
}

bool game_conclude(Game *game, GameState state) {
    if (game->state == GAME_OPEN && state != GAME_WON)
        game->state = state;
    return game->state == state;
}

Millis game_time(const Game *game) {
    return game->move_count ? game->moves[game->move_count - 1].ms : 0;
}

int32_t game_points(const Game *game) {
    if (game->state != GAME_WON)
        return 0;
    int32_t slowness = (int32_t)MIN(game_time(game) / SECOND / SECONDS_PER_POINT, POINTS_FOR_SPEED);
    return POINTS_PER_TRY * (game->board.tries + 1 - game->move_count) + POINTS_FOR_SPEED -
           slowness;
}

int32_t game_counted_guesses(const Game *game) {
    return game->state == GAME_WON ? game->move_count : game->board.tries + 1;
}
