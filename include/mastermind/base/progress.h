/* How long work reports on itself and is asked to stop. */
#pragma once

#include <stdatomic.h>

#include "mastermind/base/common.h"

/* Either member may be NULL. */
typedef struct {
    const atomic_bool *stop;                       /* set by a signal handler */
    void (*report)(uint64_t done, uint64_t total); /* on the caller's thread; must not block */
} Progress;

static inline bool progress_stopped(const Progress *progress) {
    return progress->stop && atomic_load_explicit(progress->stop, memory_order_relaxed);
}

static inline void progress_report(const Progress *progress, uint64_t done, uint64_t total) {
    if (progress->report)
        progress->report(done, total);
}
