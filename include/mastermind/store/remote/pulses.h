/* Telling cheaply whether something has changed, whichever process changed it. */
#pragma once

#include "mastermind/store/store.h"

typedef enum {
    PULSE_SESSION,
    PULSE_GAME,
    PULSE_PLAYER,
    PULSE_DUEL,
    PULSE_CHALLENGE,
    PULSE_CLUB,
    PULSE_LESSON,
    PULSE_KIND_COUNT
} PulseKind;

/* A text that changes with the thing. NULL if there is no such thing. */
const char *store_pulse(Store *store, PulseKind kind, Id id, Millis now);

/* For one connection: it changes when anything in the file does. */
int64_t store_version(Store *store);
