#include "mastermind/commands/remote.h"

#include "mastermind/base/arena.h"
#include "mastermind/club/accounts/tokens.h"
#include "mastermind/club/school/teachers.h"
#include "mastermind/club/together/pulse.h"

KeptSession remote_resume(const Caller *caller, const char *token) {
    return club_token_resume(club_request(caller), token);
}

const char *remote_settle(const Call *call, const KeptSession *kept, bool replaces_token) {
    bool done = !failed(call->error);
    bool logged_in = done && call->command->flags & LOGS_IN;
    bool logged_out = done && kept->id && !call->caller->session->player;
    if (logged_out || (logged_in && replaces_token))
        club_token_end(club_request(call->caller), kept);
    if (logged_in)
        return club_token_issue(club_request(call->caller)).token;
    /* The command has been done or refused, and its caller must hear so whatever happens here. */
    Caller quiet = *call->caller;
    quiet.error = arena_alloc(sizeof *quiet.error); /* the store goes on pointing to it */
    *quiet.error = (Error){0};
    club_token_keep(club_request(&quiet), kept);
    return NULL;
}

const char *remote_open_doors(const Caller *caller, const char *address) {
    return club_open_doors(club_request(caller), address);
}

bool remote_admit(const Caller *caller) {
    return club_admit(club_request(caller));
}

json_t *remote_pulses(const Caller *caller, const json_t *subscriptions, int64_t *version) {
    return club_pulses(club_request(caller), subscriptions, version);
}
