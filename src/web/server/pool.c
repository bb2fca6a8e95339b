/* The workers, and the queues of requests that wait for them. Slow work has lanes of its own, so
 * that it never holds up a guess. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "web/server/server.h"

enum {
    WAITING_FOR_AN_ACCOUNT = 8,
    WAITING_WITHOUT_ACCOUNT = 250, /* a class that signs up at once */
    RESTART_GAP_MS = 100,
    READER = 0, /* the first worker */
};
#define LONGEST_WAIT (30 * SECOND)

/* A slow lane has two, and an account has only one at a time, so it cannot shut others out. The
 * first worker takes no posts, so that pages are drawn even while every write has to wait. */
static const Lane LANES[POOL_SIZE] = {LANE_QUICK,    LANE_QUICK,  LANE_QUICK,  LANE_PASSWORD,
                                      LANE_PASSWORD, LANE_SOLVER, LANE_SOLVER, LANE_PULSE};

typedef struct {
    pid_t process; /* 0 while there is none */
    int socket;
    Millis started;
    Job *job;
    size_t sent;
    Message answer;
} Worker;

/* A queue for each lane, and a second for the quick one. */
enum { REFRESHES = LANE_COUNT, QUEUE_COUNT };

static struct {
    const ServeOptions *options;
    Worker workers[POOL_SIZE];
    Job *queues[QUEUE_COUNT]; /* in the order that they are served */
    Millis next_weeding;      /* no job in a queue becomes ready or gives up before this */
} pool;

bool pool_spawn(const ServeOptions *options, const char *lane, int socket, pid_t *process) {
    const char *const words[] = {"mastermind-serve",
                                 lane,
                                 arena_printf("--db=%s", options->database),
                                 arena_printf("--lang=%s", options->language),
                                 options->backups ? arena_printf("--backups=%s", options->backups)
                                                  : NULL,
                                 NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (socket >= 0)
        posix_spawn_file_actions_adddup2(&files, socket, MESSAGE_SOCKET);
    bool spawned =
        posix_spawn(process, "/proc/self/exe", &files, NULL, (char *const *)words, environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    return spawned;
}

static void start_worker(Worker *worker, Lane lane) {
    *worker = (Worker){.started = calendar_steady_time()};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return;
    if (pool_spawn(pool.options, LANE_NAMES[lane], ends[1], &worker->process)) {
        worker->socket = ends[0];
        fcntl(worker->socket, F_SETFL, O_NONBLOCK);
    } else {
        worker->process = 0;
        close(ends[0]);
    }
    close(ends[1]);
}

/* Its job is not tried again: the command may have been done. */
static void bury(Worker *worker) {
    if (!worker->process)
        return;
    kill(worker->process, SIGKILL);
    close(worker->socket);
    message_free(&worker->answer);
    Job *job = worker->job;
    *worker = (Worker){.started = worker->started};
    if (job)
        job->finish(job, NULL, ERR_STORAGE);
}

void pool_start(const ServeOptions *options) {
    pool.options = options;
    for (size_t i = 0; i < POOL_SIZE; i++)
        start_worker(&pool.workers[i], LANES[i]);
}

static size_t queue_of(const Job *job) {
    return job->lane == LANE_QUICK && job->is_refresh ? REFRESHES : job->lane;
}

static bool takes_turns(Lane lane) {
    return lane == LANE_PASSWORD || lane == LANE_SOLVER;
}

static bool must_follow(const Job *job, const Job *running) {
    if (job->posts && running->posts && job->session && job->session == running->session)
        return true;
    return takes_turns(job->lane) && running->lane == job->lane && running->account == job->account;
}

static bool is_ready(const Job *job, Millis now) {
    for (size_t i = 0; i < POOL_SIZE; i++)
        if (pool.workers[i].job && must_follow(job, pool.workers[i].job))
            return false;
    return job->not_before <= now;
}

static Job *take_from(size_t queue, bool takes_posts, Millis now) {
    for (Job **link = &pool.queues[queue]; *link; link = &(*link)->next) {
        Job *job = *link;
        if ((takes_posts || !job->posts) && is_ready(job, now)) {
            *link = job->next;
            return job;
        }
    }
    return NULL;
}

/* One move can make hundreds of pages refresh at once. They go last, and to one worker, so that the
 * others are there for the next move. */
static Job *take_job_for(size_t worker, Millis now) {
    Job *job = take_from(LANES[worker], worker != READER, now);
    return job || worker != READER ? job : take_from(REFRESHES, false, now);
}

static void insert(Job **link, Job *job) {
    job->next = *link;
    *link = job;
    pool.next_weeding = MIN(pool.next_weeding, job->not_before ? job->not_before : job->give_up);
}

static void send_more(Worker *worker) {
    if (message_send(worker->socket, &worker->job->request, &worker->sent) != TRANSFER_BROKEN)
        return;
    /* It has not had the whole request, so the next worker can. */
    Job *job = worker->job;
    worker->job = NULL;
    insert(&pool.queues[queue_of(job)], job);
    bury(worker);
}

static void hand_out(void) {
    Millis now = calendar_steady_time();
    for (size_t i = 0; i < POOL_SIZE; i++) {
        Worker *worker = &pool.workers[i];
        if (!worker->process || worker->job)
            continue;
        worker->job = take_job_for(i, now);
        worker->sent = 0;
        if (worker->job)
            send_more(worker);
    }
}

/* A table that changes all the time must not hold up a game that has just had a move. */
static bool goes_before(const Job *job, const Job *other) {
    return queue_of(job) == REFRESHES && job->last_refresh < other->last_refresh;
}

static void enqueue(Job *job) {
    size_t of_same_account = 0;
    Job **link = &pool.queues[queue_of(job)];
    for (; *link && !goes_before(job, *link); link = &(*link)->next)
        of_same_account += (*link)->account == job->account;
    size_t most =
        job->account == text_digest("") ? WAITING_WITHOUT_ACCOUNT : WAITING_FOR_AN_ACCOUNT;
    if (takes_turns(job->lane) && of_same_account >= most)
        job->finish(job, NULL, ERR_THROTTLED);
    else
        insert(link, job);
}

void pool_submit(Job *job, Lane lane) {
    job->lane = lane;
    job->not_before = 0;
    job->give_up = calendar_steady_time() + LONGEST_WAIT;
    enqueue(job);
    hand_out();
}

static void take_answer(Worker *worker) {
    Job *job = worker->job;
    Message message = worker->answer;
    worker->job = NULL;
    worker->answer = (Message){0};
    const char *answer[OUT_COUNT];
    message_unpack(&message, answer, OUT_COUNT);
    size_t lane = 0;
    if (text_find(answer[OUT_LANE], LANE_NAMES, LANE_COUNT, &lane)) {
        job->lane = (Lane)lane;
        job->account = text_digest(answer[OUT_ACCOUNT]);
        job->not_before = calendar_steady_time() + strtoll(answer[OUT_DELAY], NULL, 10);
        enqueue(job);
    } else {
        job->finish(job, answer, ERR_NONE);
    }
    message_free(&message);
}

void pool_watch(struct pollfd watched[POOL_SIZE]) {
    for (size_t i = 0; i < POOL_SIZE; i++) {
        const Worker *worker = &pool.workers[i];
        bool sending = worker->job && worker->sent < worker->job->request.size;
        watched[i] = (struct pollfd){.fd = worker->process ? worker->socket : -1,
                                     .events = sending ? POLLOUT : POLLIN};
    }
}

static void attend_to(Worker *worker, struct pollfd watched) {
    if (!watched.revents || !worker->process)
        return;
    if (watched.events == POLLOUT) {
        send_more(worker);
        return;
    }
    Transfer transfer =
        worker->job ? message_receive(worker->socket, &worker->answer) : TRANSFER_BROKEN;
    if (transfer == TRANSFER_WHOLE)
        take_answer(worker);
    else if (transfer == TRANSFER_BROKEN)
        bury(worker);
}

/* Fails the jobs that have waited until `now`, and says when the rest next need a look. */
static Millis weed_queues(Millis now) {
    Millis next = INT64_MAX;
    for (size_t queue = 0; queue < QUEUE_COUNT; queue++) {
        for (Job **link = &pool.queues[queue]; *link;) {
            Job *job = *link;
            if (job->give_up <= now) {
                *link = job->next;
                job->finish(job, NULL, ERR_THROTTLED);
            } else {
                next = MIN(next, job->not_before > now ? job->not_before : job->give_up);
                link = &job->next;
            }
        }
    }
    return next;
}

Millis pool_work(const struct pollfd watched[POOL_SIZE]) {
    for (size_t i = 0; i < POOL_SIZE; i++)
        attend_to(&pool.workers[i], watched[i]);
    Millis now = calendar_steady_time();
    if (now >= pool.next_weeding)
        pool.next_weeding = weed_queues(now);
    for (size_t i = 0; i < POOL_SIZE; i++)
        if (!pool.workers[i].process && pool.workers[i].started + RESTART_GAP_MS <= now)
            start_worker(&pool.workers[i], LANES[i]);
    hand_out();
    Millis next = pool.next_weeding;
    for (size_t i = 0; i < POOL_SIZE; i++)
        if (!pool.workers[i].process)
            next = MIN(next, pool.workers[i].started + RESTART_GAP_MS);
    return next;
}

size_t pool_refreshes_waiting(void) {
    size_t count = 0;
    for (const Job *job = pool.queues[REFRESHES]; job; job = job->next)
        count++;
    return count;
}

bool pool_is_idle(void) {
    for (size_t i = 0; i < POOL_SIZE; i++)
        if (pool.workers[i].job || pool.queues[LANES[i]])
            return false;
    return !pool.queues[REFRESHES];
}

/* A worker with nothing to do ends when its socket does, and closes its store in good order. */
void pool_stop(void) {
    weed_queues(INT64_MAX);
    for (size_t i = 0; i < POOL_SIZE; i++) {
        Worker *worker = &pool.workers[i];
        pid_t process = worker->process;
        if (worker->job)
            bury(worker);
        else if (process)
            close(worker->socket);
        if (process)
            waitpid(process, NULL, 0);
    }
}
