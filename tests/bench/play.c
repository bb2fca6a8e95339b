#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "club/internal.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"
#include "store/internal.h"

enum { GAMES = 1000, GUESSES = 5 };

/* A trace that notes when the first commit ends, if `moment` is still 0. */
static int note_commit(unsigned event, void *moment, void *statement, void *nanoseconds) {
    (void)event;
    (void)nanoseconds;
    double *committed = moment;
    if (!*committed && strstr(sqlite3_sql(statement), "COMMIT"))
        *committed = seconds_now();
    return 0;
}

/* Ranked games of five guesses, the last of which also updates the tables. */
static void time_guesses(void) {
    static const char *const CODES[GUESSES] = {"1122", "1344", "1516", "1211", "1111"};
    Request *club =
        open_club("play.db", (World){.now = WORLD_REAL.now, .random_below = always_first});
    sqlite3_stmt *bare = bare_open("bare.db");
    double guesses[GUESSES] = {0};
    double commits = 0;
    double winning_transaction = 0;
    double committed = 0;
    for (int game = 0; game < GAMES; game++) {
        ArenaMark mark = arena_mark();
        must(game % 10 || club_register(club, (NewAccount){.name = arena_printf("p%d", game),
                                                           .password = ""}),
             "register");
        must(club_play(club, &(NewGame){0}), "play");
        for (int i = 0; i < GUESSES; i++) {
            bool wins = i == GUESSES - 1;
            committed = 0;
            sqlite3_trace_v2(club->store->db, wins ? SQLITE_TRACE_PROFILE : 0, note_commit,
                             &committed);
            double start = seconds_now();
            must(json_line(club_guess(club, 0, CODES[i])), "guess");
            double middle = seconds_now();
            bare_commit(bare);
            guesses[i] += (middle - start) / GAMES;
            must(!wins || committed, "seeing the commit");
            winning_transaction += wins ? (committed - start) / GAMES : 0;
            commits += (seconds_now() - middle) / GAMES / GUESSES;
        }
        arena_release(mark);
    }
    close_club(club);
    double mean = (guesses[0] + guesses[1] + guesses[2] + guesses[3] + guesses[4]) / GUESSES;
    report("a guess / a bare commit", mean / commits, "x", AT_MOST, 1.5,
           arena_printf("%.0f us, %.0f us", mean * 1e6, commits * 1e6));
    report("  one that does not end the game", guesses[2] / commits, "x", NO_TARGET, 0, "");
    report("  one that wins: its transaction", winning_transaction / commits, "x", AT_MOST, 2, "");
    report("  and with its value for skill", guesses[4] / commits, "x", NO_TARGET, 0, "");
}

static void read_until(int terminal, const char *sought) {
    for (const char *next = sought; *next;) {
        char bytes[4096];
        ssize_t size = read(terminal, bytes, sizeof bytes);
        must(size > 0, "reading the shell");
        for (ssize_t i = 0; i < size && *next; i++)
            next = bytes[i] == *next ? next + 1 : sought;
    }
}

static void measure_memory(void) {
    int terminal = 0;
    pid_t shell = forkpty(&terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (shell == 0)
        exit(execl(program, program, "--db", "play.db", "--player", "p0", "--lang", "en", NULL));
    read_until(terminal, "Pick a number");
    double sizes[2] = {0};
    for (int game = 1; game <= 20000; game++) {
        dprintf(terminal, "play classic --practice\n1122\nresign\ny\n");
        read_until(terminal, "Next:");
        if (game % 10000 == 0)
            sizes[game / 10000 - 1] = resident_mb(shell);
    }
    close(terminal);
    wait(NULL);
    report("a shell on a terminal, after 20,000 games", sizes[1], "MB", AT_MOST, 10, "resident");
    report("  / after 10,000", sizes[1] / sizes[0], "x", AT_MOST, 1.01, "");
}

void bench_play(void) {
    time_guesses();
    double seconds[2];
    time_both(WORDS(program, "--db", "play.db", "scores"),
              WORDS("sqlite3", "play.db", "select count(*) from sqlite_schema"), NULL, 201,
              seconds);
    report("mastermind scores / sqlite3", seconds[0] / seconds[1], "x", AT_MOST, 2,
           arena_printf("%.1f ms, %.1f ms", seconds[0] * 1e3, seconds[1] * 1e3));
    measure_memory();
}
