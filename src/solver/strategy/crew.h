/* Threads that take tasks from one list, until it is empty and no task in hand can add more. */
#pragma once

#include <pthread.h>

#include "mastermind/base/progress.h"

typedef struct CrewTask CrewTask;

/* Set the first four, and CREW_AT_REST. */
typedef struct {
    void (*perform)(void *context, void *task, size_t thread);
    void *context;
    const Progress *progress;
    uint64_t total;        /* for the progress report, */
    _Atomic uint64_t done; /* which tasks add to */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    CrewTask *tasks;
    size_t unfinished;
} Crew;

#define CREW_AT_REST .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER

/* The task is copied. Those of the highest urgency are taken first. */
void crew_add(Crew *crew, const void *task, size_t size, int64_t urgency);
/* Returns when every task is finished. There are at most THREADS_MAX threads, numbered from 0. */
void crew_run(Crew *crew, unsigned threads);
