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

#include "mastermind/base/text/i18n.h"
#include "store/connection/connection.h"
#include "store/connection/parts.h"
#include "store/connection/query.h"

bool locks_open_file(Store *store) {
    if (store->lock_file >= 0)
        return true;
    struct stat database;
    if (stat(store->path, &database) != 0)
        return false;
    store->lock_file = open(part_path(store->path, PART_LOCK),
                            O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, database.st_mode & 0666);
    if (store->lock_file < 0)
        return false;
    store->opened[PART_LOCK] = part_id(store, PART_LOCK);
    locks_claim_log(store);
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

bool locks_try_writing(Store *store, Millis patience) {
    locks_hold_off_ctrl_z(&store->signals_before_writing);
    store->writing = true;
    if (flock(store->lock_file, LOCK_EX | LOCK_NB) == 0 ||
        (patience > 0 && wait_for_flock(store->lock_file, patience)))
        return true;
    locks_end_writing(store);
    return false;
}

bool locks_begin_writing(Store *store, Millis patience) {
    if (!query_succeeded(store, store->write_refusal))
        return false;
    if (!locks_open_file(store))
        return REFUSE(store->error, ERR_STORAGE, _("Cannot open %s: %s."),
                      part_path(store->path, PART_LOCK), strerror(errno));
    return locks_try_writing(store, patience) || query_succeeded(store, SQLITE_BUSY);
}

void locks_end_writing(Store *store) {
    if (!store->writing)
        return;
    store->writing = false;
    flock(store->lock_file, LOCK_UN);
    pthread_sigmask(SIG_SETMASK, &store->signals_before_writing, NULL);
}

bool locks_set_bytes(Store *store, short type, off_t start, off_t length) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return fcntl(store->lock_file, F_OFD_SETLK, &range) == 0;
}

bool locks_are_held_by_others(Store *store, off_t start, off_t length) {
    struct flock range = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return length > 0 && fcntl(store->lock_file, F_OFD_GETLK, &range) == 0 &&
           range.l_type != F_UNLCK;
}

/* A claim is a shared lock on one byte. The inode of the claimed file picks a range of bytes, and
 * that of the file which it belongs to picks the byte. No inode is reused while it is open. */
enum { CLAIM_RANGE = 1 << 30 };

static off_t range_of(FileId claimed) {
    return LOCKS_FIRST_CLAIM + (off_t)(claimed.inode % CLAIM_RANGE) * CLAIM_RANGE;
}

static off_t byte_of(FileId claimed, FileId owner) {
    return range_of(claimed) + (off_t)(owner.inode % CLAIM_RANGE);
}

void locks_claim_log(Store *store) {
    const FileId *opened = store->opened;
    if (store->lock_file < 0 || !opened[PART_LOG].inode || store->log_claimed)
        return;
    locks_set_bytes(store, F_RDLCK, byte_of(opened[PART_LOG], opened[PART_DATABASE]), 1);
    locks_set_bytes(store, F_RDLCK, byte_of(opened[PART_LOG_INDEX], opened[PART_LOG]), 1);
    store->log_claimed = true;
}

void locks_release_log(Store *store) {
    if (store->log_claimed)
        locks_set_bytes(store, F_UNLCK, LOCKS_FIRST_CLAIM, 0);
    store->log_claimed = false;
}

static bool is_claimed_for_another(Store *store, FileId claimed, FileId owner) {
    off_t start = range_of(claimed);
    off_t own = byte_of(claimed, owner);
    return claimed.inode &&
           (locks_are_held_by_others(store, start, own - start) ||
            locks_are_held_by_others(store, own + 1, start + CLAIM_RANGE - own - 1));
}

bool locks_log_is_anothers(Store *store) {
    FileId log = part_id(store, PART_LOG);
    return is_claimed_for_another(store, log, part_id(store, PART_DATABASE)) ||
           is_claimed_for_another(store, part_id(store, PART_LOG_INDEX), log);
}
