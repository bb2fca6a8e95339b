/* Work on the whole club, which shows its progress and can be stopped. */
#include "internal.h"
#include "mastermind/store/summaries.h"

bool go_on(Club *club, uint64_t done, uint64_t total) {
    progress_report(&club->setup.progress, done, total);
    if (progress_stopped(&club->setup.progress))
        error_set(club->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    return !failed(club->error);
}

void summarise_players(Club *club, Ids players, uint64_t done_before) {
    for (size_t i = 0;
         i < players.count && go_on(club, done_before + i, done_before + players.count); i++) {
        ArenaMark mark = arena_mark();
        store_summarise_player(club->store, players.items[i]);
        arena_release(mark);
    }
}
