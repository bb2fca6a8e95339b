/* Sets the crowd on a server, stage by stage, and reports what its members measured. */
#include "crowd.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/club.h"

#define PATH "crowd.db"
#define PAUSE 5.0 /* seconds between a player's commands: brisk, for a person */

enum {
    WATCHERS_OF_A_PLAYER = 3,
    PAGES = PLAYERS * (2 + WATCHERS_OF_A_PLAYER),
    LOGINS = 30,
    REVIEWERS = 4,
    PAST_GAMES = 10000,
    IDLE_SECONDS = 5,
    STAGE_SECONDS = 20,
};

static Crowd *crowd;
static Server server;
static const char *tokens[PLAYERS + REVIEWERS + 2]; /* the last two play alone */
static pid_t members[PLAYERS + PAGES + LOGINS + REVIEWERS];
static size_t member_count;

static void found_club(void) {
    Request *club = open_club(PATH, WORLD_REAL);
    for (size_t i = 0; i < COUNT(tokens); i++)
        tokens[i] = token_of_new_player(club, arena_printf("p%zu", i));
    for (int i = 0; i < LOGINS; i++)
        must(club_register(
                 club, (NewAccount){.name = arena_printf("late%d", i), .password = CROWD_PASSWORD}),
             "register");
    close_club(club);
    write_games("past.jsonl", PAST_GAMES, PLAYERS);
    run_process(WORDS(program, "--db", PATH, "admin", "import", "past.jsonl"), NULL, NULL);
}

/* True in the new member. */
static bool join(void) {
    uint32_t seed = pick(UINT32_MAX);
    pid_t member = fork_bound();
    if (member == 0)
        pick_seed(seed);
    members[member_count++] = member;
    return member == 0;
}

static void must_all_be_well(void) {
    must(waitpid(-1, NULL, WNOHANG) == 0, "the server and the crowd meet no error");
}

static void dismiss_all(void) {
    for (size_t i = 0; i < member_count; i++)
        kill(members[i], SIGKILL);
    while (member_count)
        waitpid(members[--member_count], NULL, 0);
}

static void measure(Stage stage, double seconds) {
    crowd->stage = stage;
    sleep_for(seconds);
    crowd->stage = UNMEASURED;
    must_all_be_well();
}

static Link link_of(size_t player) {
    return (Link){.port = server.port, .token = tokens[player]};
}

/* One player, who guesses as often as the whole crowd does. */
static void measure_idle(size_t player) {
    if (join())
        crowd_play(crowd, link_of(player), PLAYERS, PAUSE / PLAYERS);
    measure(IDLE, IDLE_SECONDS);
    dismiss_all();
}

/* The players share one address, as a class does, and the watchers another. */
static void gather(void) {
    for (int player = 0; player < PLAYERS; player++) {
        if (join())
            crowd_view(crowd, link_of(player), "/play", -1);
        if (join())
            crowd_view(crowd, link_of(player), "/scores/classic", -1);
        for (int i = 0; i < WATCHERS_OF_A_PLAYER; i++)
            if (join())
                crowd_view(crowd, (Link){.port = server.port, .machine = 1},
                           arena_printf("/watch/p%d", player), player);
    }
    for (; crowd->pages_open < PAGES; sleep_for(0.1))
        must_all_be_well();
    for (int player = 0; player < PLAYERS; player++)
        if (join())
            crowd_play(crowd, link_of(player), player, PAUSE);
    measure(UNMEASURED, 3 * PAUSE); /* until games begin to end */
}

static void add_slow_work(void) {
    for (int i = 0; i < LOGINS; i++)
        if (join())
            crowd_log_in(crowd, (Link){.port = server.port}, arena_printf("late%d", i));
    for (int i = 0; i < REVIEWERS; i++)
        if (join())
            crowd_review(crowd, link_of(PLAYERS + i));
}

static double sum_over(const char *lane, double (*size_mb)(pid_t process)) {
    pid_t workers[WORKERS_MAX];
    double sum = 0;
    for (size_t i = server_workers(server, lane, workers); i > 0; i--)
        sum += size_mb(workers[i - 1]);
    return sum;
}

static double shared_with_others_mb(pid_t process) {
    const char *text = process_file(process, "smaps_rollup");
    const char *share = text_between(&text, "\nPss:", "kB");
    must(share, "reading a process's share of memory");
    return resident_mb(process) - strtod(share, NULL) / 1024;
}

/* Every peak is counted as if they came at once, and shared pages once for each process. Those who
 * check passwords count as they are between checks, so the load must be over. */
static void report_memory(void) {
    double own = peak_resident_mb(server.process);
    double workers = sum_over("", peak_resident_mb) - sum_over("password", peak_resident_mb) +
                     sum_over("password", resident_mb);
    double repeated = shared_with_others_mb(server.process) + sum_over("", shared_with_others_mb);
    report("memory of all its processes, password checks aside", own + workers, "MB", AT_MOST, 150,
           arena_printf("peaks: the server %.0f MB, its workers %.0f MB", own, workers));
    report("  with shared pages counted once", own + workers - repeated, "MB", NO_TARGET, 0, "");
}

static double milliseconds(Samples *samples, double percent) {
    return samples->count ? percentile(samples->seconds, samples->count, percent) * 1e3 : NAN;
}

static const char *spread(Samples *samples) {
    return arena_printf("of %zu: median %.2f ms, 99th percentile %.0f ms", (size_t)samples->count,
                        milliseconds(samples, 50), milliseconds(samples, 99));
}

static void report_stage(const char *what, Stage stage, double target) {
    Tally *tally = &crowd->tallies[stage];
    double idle = milliseconds(&crowd->tallies[IDLE].guesses, 50);
    report(what, milliseconds(&tally->guesses, 50) / idle, "x", AT_MOST, target,
           spread(&tally->guesses));
    report("  from a move to a watcher's event, at the slowest",
           milliseconds(&tally->events, 100) / 1e3, "s", AT_MOST, 1, spread(&tally->events));
    report("  and to the watcher's new page", milliseconds(&tally->updates, 100) / 1e3, "s",
           AT_MOST, 1, spread(&tally->updates));
    report("  pages fetched again", (double)tally->pages.count / STAGE_SECONDS, "/s", NO_TARGET, 0,
           spread(&tally->pages));
}

static void report_all(void) {
    Samples *idle = &crowd->tallies[IDLE].guesses;
    Tally *burdened = &crowd->tallies[BURDENED];
    report("a guess on an idle server", milliseconds(idle, 50), "ms", NO_TARGET, 0, spread(idle));
    report_stage("with 200 players and 1,000 live pages / idle", CROWDED, 3);
    report_stage("and while 30 log in and 4 review on 8x10 / idle", BURDENED, 5);
    report("  a login's wait", milliseconds(&burdened->logins, 50) / 1e3, "s", NO_TARGET, 0,
           spread(&burdened->logins));
    report("  a review's wait", milliseconds(&burdened->reviews, 50) / 1e3, "s", NO_TARGET, 0,
           spread(&burdened->reviews));
    report("requests refused, from first to last", crowd->refusals, "", AT_MOST, 0, "");
    report_memory();
}

/* The idle server is measured before and after, so that a change in the weather tells on both. */
void bench_crowd(void) {
    found_club();
    crowd = shared_alloc(sizeof *crowd);
    server = server_start(PATH);
    measure_idle(COUNT(tokens) - 1);
    gather();
    measure(CROWDED, STAGE_SECONDS);
    add_slow_work();
    measure(BURDENED, STAGE_SECONDS);
    dismiss_all();
    /* This is answered once the checks that were still waiting have been made. */
    Link last = {.port = server.port};
    must(http_command(&last, "login late0 --password-stdin", CROWD_PASSWORD).status == 200,
         "login");
    http_close(&last);
    sleep_for(PAUSE);
    measure_idle(COUNT(tokens) - 2);
    report_all();
    server_stop(server);
}
