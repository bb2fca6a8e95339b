#include "club/sight.h"

#include "club/frame/state.h"
#include "mastermind/store/challenges.h"

static bool is_sealed(Request *request, const GameRecord *record) {
    if (!record->challenge_id || record->player_id == request->me.id || request->me.teacher)
        return false;
    Challenge challenge;
    if (store_challenge(request->store, record->challenge_id, &challenge) && challenge.closed)
        return false;
    /* Rounds are played in order, so those done are the first ones. */
    return store_challenge_rounds(request->store, record->challenge_id, request->me.id).done <
           record->round;
}

Sight sight_of(Request *request, const GameRecord *record) {
    if (is_sealed(request, record))
        return SIGHT_SEALED;
    return record->game.state == GAME_OPEN ? SIGHT_MOVES : SIGHT_ALL;
}
