#include "web/worker/posts/submit.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

/* A token stands for its sender even once it has ended, so that a logout can come twice. Whoever is
 * logging in has none yet, and is known by their address and a secret that only the server has. */
static const char *sender_of(const Visit *visit, const Call *call) {
    const char *cookie = strrchr(visit->in[IN_COOKIE], '=');
    const char *token = visit->kept.token;
    if (!token)
        token = cookie && !*visit->in[IN_BEARER] ? cookie + 1 : visit->in[IN_BEARER];
    if (*token && !(call->command && call->command->flags & LOGS_IN))
        return token;
    return arena_printf("%s %s", visit->in[IN_SERVER_SECRET], visit->in[IN_ADDRESS]);
}

/* After a call: issues a token if it logged someone in, and returns that session; ends the old one
 * if it logged them out, or in at a browser; and otherwise keeps the session. */
static KeptSession settle_session(Visit *visit, const Call *call, LoginKind kind) {
    bool done = !failed(&visit->error);
    bool logged_in = done && call->command->flags & LOGS_IN;
    bool logged_out = done && visit->kept.id && !visit->session.player;
    if (logged_out || (logged_in && kind != LOGIN_OF_PROGRAM))
        club_token_end(club_request(&visit->caller), &visit->kept);
    if (logged_in)
        return club_token_issue(club_request(&visit->caller), kind == LOGIN_REMEMBERED);
    club_token_keep(club_quiet_request(&visit->caller), &visit->kept);
    return (KeptSession){0};
}

static json_t *run_for_first_time(Visit *visit, Call *call, LoginKind kind) {
    bool token_has_ended = *visit->in[IN_BEARER] && !visit->kept.id;
    if (token_has_ended && call->command && !(call->command->flags & LOGS_IN))
        error_set(&visit->error, ERR_LOGIN_REQUIRED, _("That token has ended. Log in again."));
    json_t *reply = visit_run(visit, call);
    if (visit_is_handed_on(visit))
        return NULL;
    KeptSession login = settle_session(visit, call, kind);
    if (failed(&visit->error))
        return NULL;
    if (login.id)
        field_set(reply, "token", json_string(login.token));
    club_record_answer(club_quiet_request(&visit->caller), reply);
    return reply;
}

/* The refusal may only mean that the same request has just been done by another process. */
static json_t *recall_after_refusal(Visit *visit) {
    Error refusal = visit->error;
    error_clear(&visit->error);
    club_keep_reading(visit->caller.club, false); /* What was read before is too old to tell. */
    club_keep_reading(visit->caller.club, true);
    json_t *reply = club_recall_answer(club_request(&visit->caller));
    if (!reply)
        visit->error = refusal;
    return reply;
}

json_t *submit_call(Visit *visit, Call *call, Post post) {
    if (failed(&visit->error))
        return NULL;
    Submission submission = {.key = post.key,
                             .sender = sender_of(visit, call),
                             .content = visit->in[IN_BODY],
                             .turn = post.turn,
                             .only_redirects = post.only_redirects};
    visit->caller.submission = &submission;
    json_t *reply = club_recall_answer(club_request(&visit->caller));
    if (!reply && !failed(&visit->error)) {
        reply = run_for_first_time(visit, call, post.login);
        if (!reply && post.key && !visit_is_handed_on(visit) && !submission.recorded_answer)
            reply = recall_after_refusal(visit);
    }
    visit->caller.submission = NULL;
    return reply;
}
