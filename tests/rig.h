/* What the benchmark and the stress test share: a scratch folder, clocks, and child processes. */
#pragma once

#include <sqlite3.h>
#include <stdio.h>
#include <sys/types.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

extern const char *program; /* the path of mastermind */
extern Error error;

/* Moves into a new folder under `build`, on a real disk. rig_end removes it. */
void rig_begin(const char *build);
void rig_end(void);

/* Ends the run, with the club's error if there is one, unless `holds`. */
void must(bool holds, const char *what);

double seconds_now(void);
void sleep_for(double seconds);

/* The same numbers in every run. A child that wants its own gives a seed. */
uint32_t pick(uint32_t limit);
void pick_seed(uint32_t seed);

/* Sorts the values. */
double percentile(double values[], size_t count, double percent);

/* The owner's session on a connection of its own. A few may be open at once. */
Request *open_club(const char *path, World world);
void close_club(Request *club);

/* A file with one table, as durable as the club's, and a one-row commit to it. */
sqlite3_stmt *bare_open(const char *path);
void bare_commit(sqlite3_stmt *insert);

/* fork, for a child that must not outlive a run that fails. */
pid_t fork_bound(void);

/* Zeroed memory that children share with their parent. */
void *shared_alloc(size_t size);

/* Its standard input and output are files; NULL stands for /dev/null. */
pid_t spawn(const char *const words[], const char *input, const char *output);

typedef struct {
    double seconds;
    double peak_mb;
} Usage;

/* Runs it to a successful end. */
Usage run_process(const char *const words[], const char *input, const char *output);

/* The start of a file in the process's folder under /proc, or "" if it has gone. */
char *process_file(pid_t process, const char *name);

/* Resident memory: now, and the most that there has been. */
double resident_mb(pid_t process);
double peak_resident_mb(pid_t process);

/* An export of ranked games on classic, spread over the players p0, p1... and the last 30 days. */
void write_games(const char *path, int games, int players);
