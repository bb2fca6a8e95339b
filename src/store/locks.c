/* How processes that share a club keep out of each other's way. All of it is done by locks on
 * one file beside the database, which the system frees when a process dies. */
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "store/internal.h"

/* ---- The lock file ---- */

/* FILE-lock stands beside the database.
 *
 * Writers queue on an flock. It is fairer than SQLite's sleep-and-retry, and it keeps a checkpoint
 * from overlapping another process's write, which can corrupt a WAL file before SQLite 3.51.3. */

/* Turns are locks on single bytes of the file, below this offset. Claims are above it. */
#define LOCKS_FIRST_CLAIM ((off_t)3 << 61)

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

/* A process that is suspended must not keep others waiting. `before` gets the mask to put back. */
static void locks_hold_off_ctrl_z(sigset_t *before) {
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

/* `type` is as for fcntl. These do not wait. */
static bool locks_set_bytes(Store *store, short type, off_t start, off_t length) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return fcntl(store->lock_file, F_OFD_SETLK, &range) == 0;
}

static bool locks_are_held_by_others(Store *store, off_t start, off_t length) {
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

/* ---- Turns at costly work ---- */

/* A turn is a lock on one byte of the lock file. The kernel keeps such locks apart from the
 * writers' flock, and takes them back from a process that dies. */

enum {
    HASHING_TURNS = 3, /* each hash takes 64 MiB */
    TURN_POLL_MS = 5,
    TURN_WAIT_MS = 30000,
    SOLVER_BUSY_MS = 20,     /* a guess at how soon another request of the player's will be done */
    PLAYERS_APART = 1 << 29, /* which keeps the offsets within 63 bits */
};

/* Each queue has a range of the file's bytes. The first few are its turns. After them there is a
 * byte for each millisecond of the monotonic clock, locked by those who began to wait then. */
#define QUEUE_SIZE ((off_t)1 << 32)
#define TICKET_COUNT (QUEUE_SIZE - HASHING_TURNS)

#define UPKEEP_BYTE ((2 * (off_t)PLAYERS_APART + 1) * QUEUE_SIZE) /* after the last queue */

static_assert(UPKEEP_BYTE < LOCKS_FIRST_CLAIM, "turns and claims must not share a byte");

static bool is_anyone_ahead(Store *store, off_t first_ticket, off_t ticket) {
    off_t oldest = MAX(first_ticket, ticket - TURN_WAIT_MS); /* the rest have given up */
    return locks_are_held_by_others(store, oldest, ticket - oldest);
}

static bool lock_any_byte(Store *store, off_t first, off_t count) {
    for (off_t byte = first; byte < first + count; byte++)
        if (locks_set_bytes(store, F_WRLCK, byte, 1))
            return true;
    return false;
}

/* First come, first served: only the head of the queue tries for one of its `turns`. So a process
 * that has just had a turn cannot take the next from one that has been waiting. */
static bool wait_in_queue(Store *store, int64_t queue, off_t turns) {
    off_t first_turn = queue * QUEUE_SIZE;
    off_t first_ticket = first_turn + HASHING_TURNS;
    off_t ticket = first_ticket + calendar_steady_time() % TICKET_COUNT;
    locks_set_bytes(store, F_RDLCK, ticket, 1);
    bool served = false;
    for (int waited = 0; !served && waited < TURN_WAIT_MS; waited += TURN_POLL_MS) {
        served = !is_anyone_ahead(store, first_ticket, ticket) &&
                 lock_any_byte(store, first_turn, turns);
        if (!served)
            nanosleep(&(struct timespec){.tv_nsec = TURN_POLL_MS * 1000000L}, NULL);
    }
    locks_set_bytes(store, F_UNLCK, ticket, 1);
    return served;
}

/* Queue 0 is everyone's, for hashing. Then each player has two. */
typedef enum { OWN_HASHING = 1, OWN_SOLVING } OwnQueue;

static int64_t own_queue(Id player, OwnQueue which) {
    return 2 * (player % PLAYERS_APART) + which;
}

/* False where no lock file can be had: there is then nobody to share with. */
static bool begin_turn(Store *store) {
    store_stop_reading(store);
    if (!store_connect(store) || !locks_open_file(store))
        return false;
    if (!store->in_turn)
        locks_hold_off_ctrl_z(&store->signals_before_turn);
    store->in_turn = true;
    return true;
}

bool store_take_hashing_turn(Store *store, Id account) {
    if (!begin_turn(store))
        return true;
    bool served = wait_in_queue(store, own_queue(account, OWN_HASHING), 1) &&
                  wait_in_queue(store, 0, HASHING_TURNS);
    if (!served)
        store_end_turn(store);
    return served;
}

/* The lock file's content: a Rest for each player, which matters for seconds and is never synced.
 * The clock starts again with the machine, so a rest that has not begun is from before that. */
typedef struct {
    Millis from;
    Millis until;
} Cooldown;

static off_t place_of_cooldown(Id player) {
    return player % PLAYERS_APART * (off_t)sizeof(Cooldown);
}

static Millis cooldown_left(const Store *store, Id player, Millis now) {
    Cooldown cooldown;
    bool kept = pread(store->lock_file, &cooldown, sizeof cooldown, place_of_cooldown(player)) ==
                sizeof cooldown;
    return kept && cooldown.from <= now && now < cooldown.until ? cooldown.until - now : 0;
}

Millis store_try_solving_turn(Store *store, Id player, Millis now) {
    if (!begin_turn(store))
        return 0;
    bool is_free = lock_any_byte(store, own_queue(player, OWN_SOLVING) * QUEUE_SIZE, 1);
    Millis wait = is_free ? cooldown_left(store, player, now) : SOLVER_BUSY_MS;
    if (wait)
        store_end_turn(store);
    return wait;
}

bool store_begin_cooldown(Store *store, Id player, Millis from, Millis until) {
    Cooldown cooldown = {from, until};
    return store->in_turn && pwrite(store->lock_file, &cooldown, sizeof cooldown,
                                    place_of_cooldown(player)) == sizeof cooldown;
}

void store_end_turn(Store *store) {
    if (!store->in_turn)
        return;
    store->in_turn = false;
    locks_set_bytes(store, F_UNLCK, 0, UPKEEP_BYTE);
    pthread_sigmask(SIG_SETMASK, &store->signals_before_turn, NULL);
}

bool store_begin_upkeep(Store *store, Millis patience) {
    store_stop_reading(store);
    if (!store_connect(store) || store->write_refusal || !locks_open_file(store))
        return patience > 0; /* the first write will say what is wrong */
    for (Millis waited = 0; !locks_set_bytes(store, F_WRLCK, UPKEEP_BYTE, 1);
         waited += TURN_POLL_MS) {
        if (waited >= patience)
            return patience && query_succeeded(store, SQLITE_BUSY);
        nanosleep(&(struct timespec){.tv_nsec = TURN_POLL_MS * 1000000L}, NULL);
    }
    return store->in_upkeep = true;
}

void store_end_upkeep(Store *store) {
    if (store->in_upkeep)
        locks_set_bytes(store, F_UNLCK, UPKEEP_BYTE, 1);
    store->in_upkeep = false;
}

bool store_is_in_upkeep(const Store *store) {
    return store->in_upkeep;
}
