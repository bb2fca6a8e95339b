#include "mastermind/store/remote/pulses.h"

#include "mastermind/store/games.h"
#include "store/connection/query.h"

const char *store_pulse(Store *store, PulseKind kind, Id id, Millis now) {
    static const Query QUERIES[PULSE_KIND_COUNT] = {
        [PULSE_SESSION] = Q_PULSE_OF_SESSION,     [PULSE_GAME] = Q_PULSE_OF_GAME,
        [PULSE_PLAYER] = Q_PULSE_OF_PLAYER,       [PULSE_DUEL] = Q_PULSE_OF_DUEL,
        [PULSE_CHALLENGE] = Q_PULSE_OF_CHALLENGE, [PULSE_CLUB] = Q_PULSE_OF_CLUB,
        [PULSE_LESSON] = Q_PULSE_OF_LESSON};
    return query_text(store, QUERIES[kind],
                      PARAMS(INT("id", id), INT("now", now),
                             INT("stirred_since", now - PLAYING_NOW - STIRRED_LAG)));
}

int64_t store_version(Store *store) {
    return query_int(store, Q_DATA_VERSION, NO_PARAMS);
}
