/* FILE-lock stands beside the database.
 *
 * Writers queue on an flock. It is fairer than SQLite's sleep-and-retry, and it keeps a checkpoint
 * from overlapping another process's write, which can corrupt a WAL file before SQLite 3.51.3. */
#include "store/connection/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "store/connection/connection.h"
#include "store/connection/query.h"

bool locks_open_file(Store *store) {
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

void locks_hold_off_ctrl_z(sigset_t *before) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTSTP);
    sigaddset(&stops, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stops, before);
}

bool locks_begin_writing(Store *store, Millis patience) {
    if (store->read_only)
        return query_succeeded(store, SQLITE_READONLY);
    if (!locks_open_file(store))
        return REFUSE(store->error, ERR_STORAGE, _("Cannot open %s: %s."),
                      arena_printf("%s-lock", store->path), strerror(errno));
    locks_hold_off_ctrl_z(&store->signals_before_writing);
    store->writing = true;
    if (flock(store->lock_file, LOCK_EX | LOCK_NB) == 0 ||
        wait_for_flock(store->lock_file, patience))
        return true;
    locks_end_writing(store);
    return query_succeeded(store, SQLITE_BUSY);
}

void locks_end_writing(Store *store) {
    if (!store->writing)
        return;
    store->writing = false;
    flock(store->lock_file, LOCK_UN);
    pthread_sigmask(SIG_SETMASK, &store->signals_before_writing, NULL);
}
