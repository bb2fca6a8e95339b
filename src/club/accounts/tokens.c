#include "mastermind/club/session.h"

#include <string.h>

#include "club/accounts/passwords.h"
#include "club/accounts/saved_session.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "mastermind/store/remote/sessions.h"

enum { TOKEN_DIGITS = 64, SESSIONS_OF_A_PLAYER = 100 };

KeptSession club_token_resume(Request *request, const char *token) {
    *request->session = (Session){0};
    if (failed(request->error) || !token || strnlen(token, TOKEN_DIGITS + 1) != TOKEN_DIGITS)
        return (KeptSession){0};
    StoredSession stored = {.token_hash = password_digest_of_key(token)};
    action_begin_read(request);
    if (store_session(request->store, request->now, &stored)) {
        *request->session = session_load(json_loads(stored.state, 0, NULL));
        seat_reload(request);
    }
    if (!action_end(request) && request->error->code != ERR_STORAGE)
        error_clear(request->error); /* the account has been changed by hand: a visitor, then */
    if (!request->session->player)
        return (KeptSession){0};
    return (KeptSession){stored.id, token, *request->session, stored.expires, stored.remembered};
}

static StoredSession to_store(const Request *request, Id id, const char *token, bool remembered) {
    return (StoredSession){.id = id,
                           .token_hash = password_digest_of_key(token),
                           .player = request->session->player,
                           .state = json_line(session_save(request->session)),
                           .expires = request->now + TOKEN_LIFE,
                           .remembered = remembered};
}

KeptSession club_token_issue(Request *request, bool remembered) {
    const char *token = password_draw_key(request, TOKEN_DIGITS);
    action_begin_write(request);
    seat_require_login(request);
    StoredSession stored = to_store(request, 0, token, remembered);
    store_trim_sessions(request->store, request->now, stored.player, SESSIONS_OF_A_PLAYER - 1);
    store_add_session(request->store, &stored);
    store_session(request->store, request->now, &stored);
    if (!action_end(request))
        return (KeptSession){0};
    return (KeptSession){stored.id, token, *request->session, stored.expires, stored.remembered};
}

void club_token_keep(Request *request, const KeptSession *kept) {
    const Session *session = request->session;
    if (!kept->id || session->player != kept->as_kept.player ||
        json_equal(session_save(session), session_save(&kept->as_kept)))
        return;
    action_begin_write(request);
    StoredSession stored = to_store(request, kept->id, kept->token, kept->remembered);
    /* A new password has removed all the player's sessions. The one that set it goes on. */
    if (session->password_stamp != kept->as_kept.password_stamp)
        store_add_session(request->store, &stored);
    else
        store_save_session_state(request->store, stored.id, stored.state);
    action_end(request);
}

bool club_token_renew(Request *request, const KeptSession *kept) {
    if (!kept->id || kept->expires - request->world.now() > TOKEN_LIFE - DAY)
        return false;
    action_begin_write_unless_busy(request);
    store_renew_session(request->store, kept->id, request->now + TOKEN_LIFE);
    return action_end(request);
}

void club_token_end(Request *request, const KeptSession *kept) {
    if (!kept->id)
        return;
    action_begin_write(request);
    store_delete_session(request->store, kept->id);
    action_end(request);
}
