#include "club/frame/deadlines.h"

#include "club/frame/state.h"
#include "club/together/challenges/challenge_rules.h"
#include "club/together/duels/duel_rules.h"

void deadlines_settle(Request *request) {
    for (Challenge challenge; store_overdue_challenge(request->store, request->now, &challenge);) {
        if (challenge.closed)
            challenge_reopen(request, &challenge);
        else
            challenge_close(request, &challenge);
    }
    for (Duel duel;
         store_duel(request->store, store_overdue_duel(request->store, request->now), &duel);)
        duel_expire(request, &duel);
}
