#include "club/sight.h"

#include "club/frame/state.h"
#include "mastermind/store/challenges.h"

/* The round that a game is sealed with: its own, or the one that it was made from. */
static Id sealing_challenge(const GameRecord *record) {
    return record->challenge_id ? record->challenge_id : record->source_challenge_id;
}

static uint8_t sealing_round(const GameRecord *record) {
    return record->challenge_id ? record->round : record->source_round;
}

void sight_inherit_seal(GameRecord *made, const GameRecord *source) {
    made->source_challenge_id = sealing_challenge(source);
    made->source_round = sealing_round(source);
}

bool sight_is_under_seal(Request *request, const GameRecord *record) {
    Challenge challenge;
    return sealing_challenge(record) &&
           !(store_challenge(request->store, sealing_challenge(record), &challenge) &&
             challenge.closed);
}

static bool is_sealed_from_viewer(Request *request, const GameRecord *record) {
    if (record->player_id == request->me.id || request->me.teacher ||
        !sight_is_under_seal(request, record))
        return false;
    /* Rounds are played in order, so those done are the first ones. */
    RoundsPlayed played =
        store_challenge_rounds(request->store, sealing_challenge(record), request->me.id);
    return played.done < sealing_round(record);
}

Sight sight_of(Request *request, const GameRecord *record) {
    if (is_sealed_from_viewer(request, record))
        return SIGHT_SEALED;
    return record->game.state == GAME_OPEN ? SIGHT_MOVES : SIGHT_ALL;
}
