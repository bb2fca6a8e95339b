/* A full club on one server. Each player and each open page is a process, which runs until it is
 * killed. A request that the server is too busy for is counted and made again, and any other error
 * ends the run. */
#pragma once

#include <stdatomic.h>

#include "rig_http.h"
#include "rig_server.h"

#define CROWD_PASSWORD "open sesame"

enum { PLAYERS = 200, MOVES_MAX = 256, SAMPLES_MAX = 100000 };

typedef struct {
    atomic_size_t count;
    double seconds[SAMPLES_MAX];
} Samples;

/* How long each thing took, in one stretch of the run. */
typedef struct {
    Samples guesses;
    Samples events;  /* from sending a move to a watcher's event */
    Samples updates; /* and to the watcher's having the new page */
    Samples pages;
    Samples logins;
    Samples reviews;
} Tally;

typedef enum { UNMEASURED, IDLE, CROWDED, BURDENED, STAGE_COUNT } Stage;

/* In memory that they all share. */
typedef struct {
    _Atomic Stage stage;
    atomic_int pages_open;
    atomic_int refusals;
    Tally tallies[STAGE_COUNT];
    struct {
        atomic_size_t count;
        double sent[MOVES_MAX];
    } moves[PLAYERS];
} Crowd;

/* Plays ranked games on classic, each guess fitting the clues so far. Before each command it waits
 * from half of `pause` to one and a half. Its moves are noted if `player` is below PLAYERS. */
void crowd_play(Crowd *crowd, Link link, int player, double pause);

/* Keeps a page up to date as data/web/live.js does. `watched` is the player whose moves are all
 * that it follows, or -1. */
void crowd_view(Crowd *crowd, Link link, const char *target, int watched);

/* Each asks again as soon as it has its answer. */
void crowd_log_in(Crowd *crowd, Link link, const char *name);
void crowd_review(Crowd *crowd, Link link);

void bench_crowd(void);
