/* Work on the whole club, which shows its progress and can be stopped. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/store.h"

/* Reports progress, and is false after an error or if the work has been stopped. */
bool long_work_goes_on(Request *request, uint64_t done, uint64_t total);

/* Works out the players' summaries afresh. */
void long_work_summarise(Request *request, Ids players, uint64_t done_before);
