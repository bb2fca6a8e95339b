/* Locks on FILE-lock, which stands beside the database and stays empty.
 *
 * Writers queue on an flock. It is fairer than SQLite's sleep-and-retry, and it keeps a checkpoint
 * from overlapping another process's write, which can corrupt a WAL database before SQLite 3.51.3.
 * Turns at costly work are locks on single bytes, which the kernel keeps apart from the flock. */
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
    FIRST_SOLVING_BYTE = HASHING_TURNS,
    TURN_POLL_MS = 10,
    TURN_WAIT_MS = 30000,
};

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

bool lock_for_writing(Store *store, Millis patience) {
    if (!open_lock_file(store)) {
        int cause = errno;
        if (sqlite3_db_readonly(store->db, "main") == 1)
            return succeeded(store, SQLITE_READONLY);
        return REFUSE(store->error, ERR_STORAGE, _("Cannot open %s: %s."),
                      arena_printf("%s-lock", store->path), strerror(cause));
    }
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTSTP);
    sigaddset(&stops, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stops, &store->signals_before_writing);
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

/* Takes any one of `count` bytes. Where no lock file can be had there is nobody to share with. */
static bool take_turn(Store *store, off_t first, off_t count) {
    if (!open_lock_file(store))
        return true;
    for (int waited = 0; waited < TURN_WAIT_MS; waited += TURN_POLL_MS) {
        for (off_t byte = first; byte < first + count; byte++)
            if (lock_bytes(store, F_WRLCK, byte, 1))
                return true;
        nanosleep(&(struct timespec){.tv_nsec = TURN_POLL_MS * 1000000L}, NULL);
    }
    return false;
}

bool store_take_hashing_turn(Store *store) {
    return take_turn(store, 0, HASHING_TURNS);
}

bool store_take_solving_turn(Store *store, Id player) {
    return take_turn(store, FIRST_SOLVING_BYTE + player, 1);
}

void store_end_turn(Store *store) {
    if (store->lock_file >= 0)
        lock_bytes(store, F_UNLCK, 0, 0);
}
