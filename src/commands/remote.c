#include "mastermind/commands/remote.h"

#include "mastermind/base/arena.h"
#include "mastermind/club/accounts/tokens.h"
#include "mastermind/club/request_keys.h"
#include "mastermind/club/school/teachers.h"
#include "mastermind/club/together/pulse.h"

KeptSession remote_resume(const Caller *caller, const char *token) {
    return club_token_resume(club_request(caller), token);
}

/* The command has been done or refused, and its caller must hear so whatever happens after it. */
static Request *quiet_request(const Caller *caller) {
    Caller quiet = *caller;
    quiet.error = arena_alloc(sizeof *quiet.error); /* The store goes on pointing to it. */
    return club_request(&quiet);
}

KeptSession remote_settle(const Call *call, const KeptSession *kept, LoginKind kind) {
    bool done = !failed(call->error);
    bool logged_in = done && call->command->flags & LOGS_IN;
    bool logged_out = done && kept->id && !call->caller->session->player;
    if (logged_out || (logged_in && kind != LOGIN_OF_PROGRAM))
        club_token_end(club_request(call->caller), kept);
    if (logged_in)
        return club_token_issue(club_request(call->caller), kind == LOGIN_REMEMBERED);
    club_token_keep(quiet_request(call->caller), kept);
    return (KeptSession){0};
}

json_t *remote_recall_answer(const Caller *caller) {
    return club_recall_answer(club_request(caller));
}

void remote_record_answer(const Caller *caller, const json_t *reply) {
    club_record_answer(quiet_request(caller), reply);
}

bool remote_renew(const Caller *caller, const KeptSession *kept) {
    return club_token_renew(quiet_request(caller), kept);
}

const char *remote_open_doors(const Caller *caller, const char *address) {
    const char *key = club_open_doors(club_request(caller), address);
    club_disconnect(caller->club);
    return key;
}

bool remote_admit(const Caller *caller) {
    return club_admit(club_request(caller));
}

json_t *remote_pulses(const Caller *caller, const json_t *subscriptions, int64_t *version) {
    return club_pulses(club_request(caller), subscriptions, version);
}
