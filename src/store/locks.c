/* Locks on FILE-lock, which stands beside the database and stays empty.
 *
 * Writers queue on an flock. It is fairer than SQLite's sleep-and-retry, and it keeps a checkpoint
 * from overlapping another process's write, which can corrupt a WAL database before SQLite 3.51.3.
 * Turns at costly work are locks on single bytes, which the kernel keeps apart from the flock, and
 * takes back from a process that dies. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "internal.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"

enum {
    HASHING_TURNS = 3, /* each hash takes 64 MiB */
    TURN_POLL_MS = 5,
    TURN_WAIT_MS = 30000,
};

/* Each queue has a range of the file's bytes. The first few are its turns. After them there is a
 * byte for each millisecond of the monotonic clock, which those who began to wait then have locked.
 */
#define QUEUE_SIZE ((off_t)1 << 32)
#define TICKET_COUNT (QUEUE_SIZE - HASHING_TURNS)

static bool open_lock_file(Store *store) {
    if (store->lock_file >= 0)
        return true;
    struct stat database;
    if (stat(store->path, &database) != 0)
        return false;
    store->lock_file = open(arena_printf("%s-lock", store->path),
                            O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, database.st_mode & 0666);
    if (store->lock_file < 0)
        return false;
    /* Whatever the umask, and even under sudo, all who can write the database can open this. */
    fchmod(store->lock_file, database.st_mode & 0666);
    return geteuid() != 0 || fchown(store->lock_file, database.st_uid, database.st_gid) == 0 ||
           errno == EPERM;
}

static volatile sig_atomic_t alarm_rang;

static void note_alarm(int signal_number) {
    (void)signal_number;
    alarm_rang = true;
}

/* flock has no time-out, so an alarm breaks into it. The alarm repeats, in case it rings just
 * before the call starts to wait. */
static bool wait_for_flock(int file, Millis patience) {
    struct sigaction handler_before;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = note_alarm}, &handler_before);
    alarm_rang = false;
    struct itimerval timer = {
        .it_value = {.tv_sec = patience / SECOND, .tv_usec = patience % SECOND * 1000},
        .it_interval = {.tv_usec = 100000}};
    setitimer(ITIMER_REAL, &timer, NULL);
    bool locked = false;
    do
        locked = flock(file, LOCK_EX) == 0;
    while (!locked && errno == EINTR && !alarm_rang);
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    sigaction(SIGALRM, &handler_before, NULL);
    return locked;
}

/* A process that is suspended must not keep others waiting. */
static void hold_off_ctrl_z(sigset_t *before) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTSTP);
    sigaddset(&stops, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stops, before);
}

bool lock_for_writing(Store *store, Millis patience) {
    if (store->read_only)
        return succeeded(store, SQLITE_READONLY);
    if (!open_lock_file(store))
        return REFUSE(store->error, ERR_STORAGE, _("Cannot open %s: %s."),
                      arena_printf("%s-lock", store->path), strerror(errno));
    hold_off_ctrl_z(&store->signals_before_writing);
    store->writing = true;
    if (flock(store->lock_file, LOCK_EX | LOCK_NB) == 0 ||
        wait_for_flock(store->lock_file, patience))
        return true;
    unlock_after_writing(store);
    return succeeded(store, SQLITE_BUSY);
}

void unlock_after_writing(Store *store) {
    if (!store->writing)
        return;
    store->writing = false;
    flock(store->lock_file, LOCK_UN);
    pthread_sigmask(SIG_SETMASK, &store->signals_before_writing, NULL);
}

static bool lock_bytes(Store *store, short type, off_t start, off_t length) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return fcntl(store->lock_file, F_OFD_SETLK, &range) == 0;
}

static Millis monotonic_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

static bool is_anyone_ahead(Store *store, off_t first_ticket, off_t ticket) {
    off_t oldest = MAX(first_ticket, ticket - TURN_WAIT_MS); /* the rest have given up */
    struct flock range = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = oldest, .l_len = ticket - oldest};
    return ticket > oldest && fcntl(store->lock_file, F_OFD_GETLK, &range) == 0 &&
           range.l_type != F_UNLCK;
}

static bool lock_any_byte(Store *store, off_t first, off_t count) {
    for (off_t byte = first; byte < first + count; byte++)
        if (lock_bytes(store, F_WRLCK, byte, 1))
            return true;
    return false;
}

/* First come, first served: only the head of the queue tries for one of its `turns`. So a process
 * that has just had a turn cannot take the next from one that has been waiting. */
static bool wait_in_queue(Store *store, int64_t queue, off_t turns) {
    off_t first_turn = queue * QUEUE_SIZE;
    off_t first_ticket = first_turn + HASHING_TURNS;
    off_t ticket = first_ticket + monotonic_now() % TICKET_COUNT;
    lock_bytes(store, F_RDLCK, ticket, 1);
    bool served = false;
    for (int waited = 0; !served && waited < TURN_WAIT_MS; waited += TURN_POLL_MS) {
        served = !is_anyone_ahead(store, first_ticket, ticket) &&
                 lock_any_byte(store, first_turn, turns);
        if (!served)
            nanosleep(&(struct timespec){.tv_nsec = TURN_POLL_MS * 1000000L}, NULL);
    }
    lock_bytes(store, F_UNLCK, ticket, 1);
    return served;
}

/* Queue 0 is everyone's, for hashing. Then each player has two. */
typedef enum { OWN_HASHING = 1, OWN_SOLVING } OwnQueue;

static bool wait_in_own_queue(Store *store, Id player, OwnQueue which) {
    enum { PLAYERS_APART = 1 << 29 }; /* which keeps the offsets within 63 bits */
    if (!store->in_turn)
        hold_off_ctrl_z(&store->signals_before_turn);
    store->in_turn = true;
    return wait_in_queue(store, 2 * (player % PLAYERS_APART) + which, 1);
}

static bool keep_turn_if(Store *store, bool served) {
    if (!served)
        store_end_turn(store);
    return served;
}

/* Where no lock file can be had there is nobody to share with. */
bool store_take_hashing_turn(Store *store, Id account) {
    return !open_lock_file(store) ||
           keep_turn_if(store, wait_in_own_queue(store, account, OWN_HASHING) &&
                                   wait_in_queue(store, 0, HASHING_TURNS));
}

bool store_take_solving_turn(Store *store, Id player) {
    return !open_lock_file(store) ||
           keep_turn_if(store, wait_in_own_queue(store, player, OWN_SOLVING));
}

void store_end_turn(Store *store) {
    if (!store->in_turn)
        return;
    store->in_turn = false;
    lock_bytes(store, F_UNLCK, 0, 0);
    pthread_sigmask(SIG_SETMASK, &store->signals_before_turn, NULL);
}
