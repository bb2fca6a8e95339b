#include "mastermind/store/remote/sessions.h"

#include "store/connection/query.h"

bool store_session(Store *store, Millis now, StoredSession *session) {
    Rows row =
        query_rows(store, Q_SESSION, PARAMS(TEXT("hash", session->token_hash), INT("now", now)));
    if (!rows_next(&row))
        return false;
    session->id = rows_int(&row, "id");
    session->state = rows_text(&row, "state");
    session->expires = rows_int(&row, "expires");
    session->remembered = rows_int(&row, "remembered");
    return true;
}

void store_add_session(Store *store, StoredSession *session) {
    session->id = query_insert(store, Q_SESSION_ADD,
                               PARAMS(ID("id", session->id), TEXT("hash", session->token_hash),
                                      INT("player", session->player), TEXT("state", session->state),
                                      INT("expires", session->expires),
                                      INT("remembered", session->remembered)));
}

void store_save_session_state(Store *store, Id id, const char *state) {
    query_run(store, Q_SESSION_SAVE, PARAMS(INT("id", id), TEXT("state", state)));
}

void store_renew_session(Store *store, Id id, Millis expires) {
    query_run(store, Q_SESSION_RENEW, PARAMS(INT("id", id), INT("expires", expires)));
}

void store_delete_session(Store *store, Id id) {
    query_run(store, Q_SESSION_DELETE, PARAMS(INT("id", id)));
}

void store_trim_sessions(Store *store, Millis now, Id player, int64_t most) {
    query_run(store, Q_SESSIONS_EXPIRE, PARAMS(INT("now", now)));
    query_run(store, Q_SESSIONS_TRIM, PARAMS(INT("player", player), INT("most", most)));
}

bool store_add_request_key(Store *store, const char *id, const char *answer, Millis now) {
    return query_change(store, Q_REQUEST_KEY_ADD,
                        PARAMS(TEXT("id", id), TEXT("answer", answer), INT("now", now)));
}

void store_save_request_answer(Store *store, const char *id, const char *answer) {
    query_run(store, Q_REQUEST_ANSWER_SAVE, PARAMS(TEXT("id", id), TEXT("answer", answer)));
}

const char *store_request_answer(Store *store, const char *id, Millis now) {
    return query_text(store, Q_REQUEST_ANSWER, PARAMS(TEXT("id", id), INT("now", now)));
}
