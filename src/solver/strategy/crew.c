#include "solver/strategy/crew.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "mastermind/base/memory.h"
#include "mastermind/solver/strategy.h"

struct CrewTask {
    CrewTask *next;
    int64_t urgency;
    max_align_t task[];
};

typedef struct {
    Crew *crew;
    size_t number;
    pthread_t id;
} Member;

void crew_add(Crew *crew, const void *task, size_t size, int64_t urgency) {
    CrewTask *added = memory_allocate(1, sizeof *added + size);
    added->urgency = urgency;
    memcpy(added->task, task, size);
    pthread_mutex_lock(&crew->lock);
    CrewTask **place = &crew->tasks;
    while (*place && (*place)->urgency > urgency)
        place = &(*place)->next;
    added->next = *place;
    *place = added;
    crew->unfinished++;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

static void *work(void *shared) {
    const Member *member = shared;
    Crew *crew = member->crew;
    pthread_mutex_lock(&crew->lock);
    while (crew->unfinished) {
        CrewTask *taken = crew->tasks;
        if (!taken) {
            pthread_cond_wait(&crew->changed, &crew->lock);
            continue;
        }
        crew->tasks = taken->next;
        pthread_mutex_unlock(&crew->lock);
        crew->perform(crew->context, taken->task, member->number);
        free(taken);
        pthread_mutex_lock(&crew->lock);
        if (--crew->unfinished == 0)
            pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* The calling thread only reports progress, which must come from it. It does the work itself if no
 * other thread can be started. */
void crew_run(Crew *crew, unsigned threads) {
    Member members[THREADS_MAX];
    size_t started = 0;
    for (; started < MIN(MAX(threads, 1), THREADS_MAX); started++) {
        members[started] = (Member){.crew = crew, .number = started};
        if (pthread_create(&members[started].id, NULL, work, &members[started]) != 0)
            break;
    }
    if (!started)
        work(members);
    pthread_mutex_lock(&crew->lock);
    while (crew->unfinished) {
        pthread_mutex_unlock(&crew->lock);
        progress_report(crew->progress, crew->done, crew->total);
        pthread_mutex_lock(&crew->lock);
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += 1;
        if (crew->unfinished)
            pthread_cond_timedwait(&crew->changed, &crew->lock, &until);
    }
    pthread_mutex_unlock(&crew->lock);
    for (size_t i = 0; i < started; i++)
        pthread_join(members[i].id, NULL);
}
