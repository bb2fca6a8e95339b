#include "mastermind/club/world.h"

#include <sodium.h>
#include <stdlib.h>
#include <time.h>

#include "mastermind/base/calendar.h"

static Millis read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec / 1000000;
}

static Millis now(void) {
    return read_clock(CLOCK_REALTIME);
}

static Millis work_time(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static uint32_t random_below(uint32_t limit) {
    if (sodium_init() < 0)
        abort(); /* no random source: a guessable secret would be worse */
    return randombytes_uniform(limit);
}

const World WORLD_REAL = {now, random_below, calendar_steady_time, work_time};
