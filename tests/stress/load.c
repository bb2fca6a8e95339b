/* Many processes at once. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"
#include "stress.h"

typedef struct {
    int player;
    int seconds;
    double start; /* each player's own moment within the second */
    double *times;
} Load;

/* Games of five tries, which a guess with a repeat cannot win. Every fifth guess also updates the
 * tables. */
static void keep_guessing(Load load) {
    Request *club = open_club("load.db", WORLD_REAL);
    must(
        club_register(club, (NewAccount){.name = arena_printf("p%d", load.player), .password = ""}),
        "register");
    for (int second = 0; second < load.seconds; second++) {
        must(second % 5 || club_play(club, &(NewGame){.board = "4x6/5+unique"}), "play");
        sleep_for(load.start + second - seconds_now());
        double start = seconds_now();
        must(club_guess(club, 0, arena_printf("112%d", 1 + second % 5)), "guess");
        load.times[second] = seconds_now() - start;
    }
    close_club(club);
}

static void keep_committing(Load load) {
    int lock = open("bare.lock", O_CREAT | O_RDWR, 0600);
    flock(lock, LOCK_EX);
    sqlite3_stmt *insert = bare_open("bare.db");
    flock(lock, LOCK_UN);
    for (int second = 0; second < load.seconds; second++) {
        sleep_for(load.start + second - seconds_now());
        double start = seconds_now();
        flock(lock, LOCK_EX);
        bare_commit(insert);
        flock(lock, LOCK_UN);
        load.times[second] = seconds_now() - start;
    }
}

static void run_load(const char *what, void (*work)(Load), int players, int seconds) {
    size_t count = (size_t)players * seconds;
    double *times = shared_alloc(count * sizeof *times);
    double start = seconds_now() + players / 100.0;
    for (int player = 0; player < players; player++) {
        Load load = {player, seconds, start + pick(1000) / 1000.0,
                     times + (size_t)player * seconds};
        if (fork() == 0) {
            work(load);
            _exit(EXIT_SUCCESS);
        }
    }
    for (int status = 0; wait(&status) > 0;)
        must(status == 0, what);
    printf("%d players, %zu %s, no error: median %.2f ms, 99th percentile %.2f ms\n", players,
           count, what, percentile(times, count, 50) * 1e3, percentile(times, count, 99) * 1e3);
}

void stress_load(int players, int seconds) {
    run_load("guesses", keep_guessing, players, seconds);
    run_load("bare commits", keep_committing, players, seconds);
    must_be_sound("load.db");
}

/* Each for an account of their own, since one account has one turn at a time. */
void stress_logins(int count) {
    Request *club = open_club("logins.db", WORLD_REAL);
    for (int i = 0; i < count; i++)
        must(club_register(club,
                           (NewAccount){.name = arena_printf("p%d", i), .password = "open sesame"}),
             "register");
    close_club(club);
    setenv("MASTERMIND_PASSWORD", "open sesame", 1);
    pid_t *shells = arena_alloc(count * sizeof *shells);
    double start = seconds_now();
    for (int i = 0; i < count; i++)
        shells[i] = spawn(WORDS(program, "--db", "logins.db", "--hosted", "--player",
                                arena_printf("p%d", i), "whoami"),
                          NULL, NULL);
    double peak = 0;
    for (int left = count; left > 0; sleep_for(0.005)) {
        double total = 0;
        for (int i = 0; i < count; i++)
            total += resident_mb(shells[i]);
        peak = MAX(peak, total);
        for (int status = 0; waitpid(-1, &status, WNOHANG) > 0; left--)
            must(status == 0, "login");
    }
    printf("%d logins at once: %.1f s, %.0f MB in all at the peak\n", count, seconds_now() - start,
           peak);
    must(peak < 4 * 64 + 25 * count, "a bound on the memory of logins");
}

static double median_login(const char *name) {
    double times[9];
    for (size_t i = 0; i < COUNT(times); i++)
        times[i] =
            run_process(WORDS(program, "--db", "turns.db", "--hosted", "--player", name, "whoami"),
                        NULL, NULL)
                .seconds;
    return percentile(times, COUNT(times), 50);
}

/* One account logs in again and again from many connections, each of which also signs up. */
void stress_turns(int connections) {
    Request *club = open_club("turns.db", WORLD_REAL);
    must(club_register(club, (NewAccount){.name = "Ann", .password = "open sesame"}) &&
             club_register(club, (NewAccount){.name = "Pest", .password = "open sesame"}),
         "register");
    close_club(club);
    setenv("MASTERMIND_PASSWORD", "open sesame", 1);
    double alone = median_login("Ann");
    pid_t *pests = arena_alloc(connections * sizeof *pests);
    for (int i = 0; i < connections; i++) {
        const char *script = arena_printf("pest%d.txt", i);
        FILE *lines = fopen(script, "w");
        for (int line = 0; line < 500; line++)
            fprintf(lines,
                    "login Pest --password-stdin\nopen sesame\n"
                    "register p%d-%d --password-stdin\nopen sesame\n",
                    i, line);
        fclose(lines);
        pests[i] = spawn(WORDS(program, "--db", "turns.db", "--hosted"), script, NULL);
    }
    sleep_for(0.5);
    double pestered = median_login("Ann");
    for (int i = 0; i < connections; i++) {
        kill(pests[i], SIGKILL);
        waitpid(pests[i], NULL, 0);
    }
    printf("A login beside one account's %d busy connections / alone: %.2f (target 4)\n",
           connections, pestered / alone);
}
