#include "mastermind/club/club.h"

#include <stdlib.h>

#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/school/staff.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/memory.h"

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
    const Club *club = caller->club;
    Request *request = arena_alloc(sizeof *request);
    *request = (Request){.store = club->store,
                         .rules = club->rules,
                         .world = club->world,
                         .session = caller->session,
                         .source = caller->source ? caller->source : "",
                         .progress = caller->progress,
                         .error = caller->error,
                         .submission = caller->submission};
    store_report_to(club->store, caller->error);
    return request;
}

bool club_connect(Request *request) {
    store_report_to(request->store, request->error);
    return store_connect(request->store);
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
