/* One request's threads, and what they remember from one opening to the next. */
#pragma once

#include "mastermind/solver/strategy.h"
#include "solver/model.h"
#include "solver/search/search.h"

typedef struct Job Job;

/* Both arguments must outlast the job. */
Job *job_new(const StrategyRequest *request, const Progress *progress);
void job_free(Job *job);

const Model *job_model(const Job *job);

/* For an optimal strategy, in the units of FirstMove's effort. The work adds to `done`. */
void job_set_progress(Job *job, uint64_t done, uint64_t total);

/* With a NULL `first` the strategy chooses it. */
StrategyResult job_play_from(Job *job, const Packed *first);

/* The opening's total if that is below the limit, and otherwise some number that is not. */
Cost job_weigh_opening(Job *job, Packed opening, Cost limit);
