#include "internal.h"

Sight sight_of(Club *club, const GameRecord *record) {
    (void)club;
    return record->game.state == GAME_OPEN ? SIGHT_MOVES : SIGHT_ALL;
}
