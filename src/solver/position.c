#include "mastermind/solver/position.h"

#include <string.h>

Position position_in(const Game *game, uint8_t moves) {
    Position position = {.board = game->board, .digits = game->digits, .move_count = moves};
    memcpy(position.moves, game->moves, moves * sizeof *game->moves);
    return position;
}
