/* The workers, and the queue of inquiries that wait for them. Nothing here blocks. */
#pragma once

#include <poll.h>

#include "mastermind/web/serve.h"
#include "web/exchange/message.h"

enum { POOL_SIZE = 8 };

typedef struct Job Job;
struct Job {
    Message inquiry;
    /* Called once, with the answer's fields; or with NULL and the cause if there will be none. */
    void (*finish)(Job *job, const char *const answer[], ErrorCode failure);
    /* A session's posts run one at a time, as a shell's lines do: each may change the session, or
     * repeat the one before. */
    bool posts;
    uint32_t session;    /* a digest of its token, or 0 */
    bool is_refresh;     /* a page asked for it by itself, and nobody waits on a click */
    Millis last_refresh; /* the one before it. Pages that have gone longest without go first */
    /* The rest is the pool's. */
    Lane lane;
    uint32_t account; /* a digest of its name */
    Millis not_before;
    Millis give_up;
    Job *next;
};

/* Each worker is this program again, with those arguments and its lane. */
void pool_start(const ServeOptions *options);

/* Fails every job that is not done, and waits for the workers to end. */
void pool_stop(void);

void pool_submit(Job *job, Lane lane);
bool pool_is_idle(void);

/* What to wait for, and then acting on what came. `pool_work` returns when it is next needed even
 * if nothing comes. */
void pool_watch(struct pollfd watched[POOL_SIZE]);
Millis pool_work(const struct pollfd watched[POOL_SIZE]);
