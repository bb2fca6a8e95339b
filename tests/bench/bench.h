/* Each target is a ratio of two things measured in this run, or a size or wait that is stated. */
#pragma once

#include "rig.h"

typedef enum { AT_MOST, AT_LEAST, NO_TARGET } Goal;

/* Prints a value, and whether it meets its target. `detail` says what it came from. */
void report(const char *what, double value, const char *unit, Goal goal, double target,
            const char *detail);

/* The medians of two commands, run in turn so that both meet the same weather. */
void time_both(const char *const first[], const char *const second[], const char *input, int runs,
               double seconds[2]);

/* Of one more run of the lines in a running shell, in small.db and in large.db, which take turns.
 */
typedef struct {
    double small;
    double large;
} Costs;

Costs cost_of_one_more(const char *player, const char *lines);

/* A random source that makes every secret 1111. */
uint32_t always_first(uint32_t limit);

void bench_play(void);
void bench_solver(void);
void bench_together(void);
void bench_guests(void);
void bench_races(void);
void bench_scale(void);
void bench_web(void);
void bench_upkeep(void);
/* The longest that a guess takes during each long command of the owner's. `path` gets the games. */
void measure_waits(const char *path, int games);
