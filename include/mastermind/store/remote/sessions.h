/* Sessions that outlast a process, as stored. A new password, a ban or a deletion removes a
 * player's. */
#pragma once

#include "mastermind/store/store.h"

typedef struct {
    Id id;
    const char *token_hash;
    Id player;
    const char *state;
    Millis expires;
    bool remembered; /* by the browser, after it closes. It is read as false for a pupil */
} StoredSession;

/* Finds one by its `token_hash`, unless it has expired. Does not set `player`. */
bool store_session(Store *store, Millis now, StoredSession *session);

/* Sets its id if that is 0. */
void store_add_session(Store *store, StoredSession *session);
void store_save_session_state(Store *store, Id id, const char *state);
void store_renew_session(Store *store, Id id, Millis expires);
void store_delete_session(Store *store, Id id);

/* Removes all that have expired, and all but the player's `most` latest. */
void store_trim_sessions(Store *store, Millis now, Id player, int64_t most);

/* Request keys, each of which is kept for a day. This is false if the key is there already. */
bool store_add_request_key(Store *store, const char *id, const char *answer, Millis now);
void store_save_request_answer(Store *store, const char *id, const char *answer);

/* NULL if the key is not there. */
const char *store_request_answer(Store *store, const char *id, Millis now);
