#include "together.h"

bool is_anything_overdue(Club *club) {
    Challenge challenge;
    return store_overdue_challenge(club->store, club->now, &challenge) ||
           store_overdue_duel(club->store, club->now);
}

void settle_overdue(Club *club) {
    for (Challenge challenge; store_overdue_challenge(club->store, club->now, &challenge);)
        close_challenge(club, &challenge);
    for (Duel duel; store_duel(club->store, store_overdue_duel(club->store, club->now), &duel);)
        expire_duel(club, &duel);
}
