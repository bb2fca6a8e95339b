#include "mastermind/club/club.h"

#include <stdlib.h>

#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/school/staff.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/memory.h"
#include "mastermind/store/connection/transaction.h"

Club *club_new(const ClubSetup *setup) {
    Club *club = memory_allocate(1, sizeof *club);
    *club =
        (Club){.store = store_new(setup->path, setup->must_exist ? STORE_EXISTING : STORE_CREATE),
               .rules = setup->rules,
               .world = setup->world};
    store_on_migration(club->store, setup->tell_of_migration);
    return club;
}

void club_free(Club *club) {
    if (club)
        store_close(club->store);
    free(club);
}

HouseRules club_rules(const Club *club) {
    return club->rules;
}

Request *club_request(const Caller *caller) {
    Club *club = caller->club;
    Request *request = arena_alloc(sizeof *request);
    *request = (Request){.store = club->store,
                         .rules = club->rules,
                         .world = club->world,
                         .snapshot = &club->snapshot,
                         .session = caller->session,
                         .source = caller->source ? caller->source : "",
                         .progress = caller->progress,
                         .error = caller->error,
                         .submission = caller->submission};
    store_report_to(club->store, caller->error);
    return request;
}

Request *club_quiet_request(const Caller *caller) {
    Caller quiet = *caller;
    quiet.error = arena_alloc(sizeof *quiet.error); /* The store goes on pointing to it. */
    return club_request(&quiet);
}

bool club_connect(Request *request) {
    store_report_to(request->store, request->error);
    return store_connect(request->store);
}

void club_keep_reading(Club *club, bool keep) {
    store_keep_reading(club->store, keep);
}

ClubCounts club_counts(const Club *club) {
    StoreCounts counts = store_counts(club->store);
    return (ClubCounts){counts.transactions, counts.statements};
}

void club_disconnect(Club *club) {
    store_disconnect(club->store);
}

bool club_admit(Request *request) {
    if (request->session->role != ROLE_VISITOR)
        return !failed(request->error);
    action_begin_read(request);
    if (seat_is_shut_out(request))
        seat_require_login(request);
    return action_end(request);
}

bool club_require_role(Request *request, Role role) {
    return role == ROLE_TEACHER ? staff_require(request) : seat_require_role(request, role);
}
