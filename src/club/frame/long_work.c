#include "club/frame/long_work.h"

#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/summaries.h"

bool long_work_goes_on(Request *request, uint64_t done, uint64_t total) {
    progress_report(&request->progress, done, total);
    if (progress_stopped(&request->progress))
        error_set(request->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    return !failed(request->error);
}

void long_work_summarise(Request *request, Ids players, uint64_t done_before) {
    for (size_t i = 0; i < players.count &&
                       long_work_goes_on(request, done_before + i, done_before + players.count);
         i++) {
        ArenaMark mark = arena_mark();
        store_summarise_player(request->store, players.items[i]);
        arena_release(mark);
    }
}
