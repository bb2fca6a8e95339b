#include "together.h"

static bool is_sealed(Club *club, const GameRecord *record) {
    if (!record->challenge_id || record->player_id == club->me.id)
        return false;
    Challenge challenge;
    if (store_challenge(club->store, record->challenge_id, &challenge) && challenge.closed)
        return false;
    /* Rounds are played in order, so those done are the first ones. */
    return store_challenge_rounds(club->store, record->challenge_id, club->me.id).done <
           record->round;
}

Sight sight_of(Club *club, const GameRecord *record) {
    if (is_sealed(club, record))
        return SIGHT_SEALED;
    return record->game.state == GAME_OPEN ? SIGHT_MOVES : SIGHT_ALL;
}
