/* A turn is a lock on one byte of the lock file. The kernel keeps such locks apart from the
 * writers' flock, and takes them back from a process that dies. */
#include "mastermind/store/connection/turns.h"

#include <assert.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "mastermind/base/calendar.h"
#include "mastermind/store/connection/transaction.h"
#include "store/connection/connection.h"
#include "store/connection/locks.h"
#include "store/connection/query.h"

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
} Rest;

static off_t place_of_rest(Id player) {
    return player % PLAYERS_APART * (off_t)sizeof(Rest);
}

static Millis rest_left(const Store *store, Id player, Millis now) {
    Rest rest;
    bool kept = pread(store->lock_file, &rest, sizeof rest, place_of_rest(player)) == sizeof rest;
    return kept && rest.from <= now && now < rest.until ? rest.until - now : 0;
}

Millis store_try_solving_turn(Store *store, Id player, Millis now) {
    if (!begin_turn(store))
        return 0;
    bool is_free = lock_any_byte(store, own_queue(player, OWN_SOLVING) * QUEUE_SIZE, 1);
    Millis wait = is_free ? rest_left(store, player, now) : SOLVER_BUSY_MS;
    if (wait)
        store_end_turn(store);
    return wait;
}

bool store_rest_solver(Store *store, Id player, Millis from, Millis until) {
    Rest rest = {from, until};
    return store->in_turn &&
           pwrite(store->lock_file, &rest, sizeof rest, place_of_rest(player)) == sizeof rest;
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
