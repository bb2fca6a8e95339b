/* The owner's long commands beside a player, and tables that must not grow with the club. */
#include <math.h>
#include <stdio.h>
#include <sys/wait.h>

#include "bench.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "rig_http.h"
#include "rig_server.h"

enum { VIEWS = 41, PLAYING_NOW = 10 };

static void guess_during(Request *club, const char *what, const char *const words[]) {
    double start = seconds_now();
    pid_t owner = spawn(words, NULL, NULL);
    double longest = 0;
    int status = 0;
    for (int step = 0; waitpid(owner, &status, WNOHANG) == 0; step++) {
        ArenaMark mark = arena_mark();
        double before = seconds_now();
        must(step % 2 ? club_guess(club, 0, "1111") : club_play(club, &(NewGame){0}),
             "playing meanwhile");
        longest = fmax(longest, seconds_now() - before);
        arena_release(mark);
        sleep_for(0.02);
    }
    must(status == 0, what);
    club_guess(club, 0, "1111");
    error_clear(&error);
    report(arena_printf("  %s", what), longest, "s", AT_MOST, 1,
           arena_printf("in %.0f s", seconds_now() - start));
}

void measure_waits(const char *path, int games) {
    printf("The longest wait for a move, at %d games:\n", games);
    write_games("games.jsonl", games, games / 10);
    Request *club = open_club(path, (World){.now = WORLD_REAL.now, .random_below = always_first});
    must(club_register(club, (NewAccount){.name = "Ann", .password = ""}), "register");
    guess_during(club, "admin import",
                 WORDS(program, "--db", path, "admin", "import", "games.jsonl"));
    guess_during(club, "admin set zone",
                 WORDS(program, "--db", path, "admin", "set", "zone", "Asia/Tokyo"));
    guess_during(club, "admin check --repair",
                 WORDS(program, "--db", path, "admin", "check", "--repair"));
    close_club(club);
}

static Millis clock_lag;

static Millis lagging_now(void) {
    return WORLD_REAL.now() - clock_lag;
}

/* Everyone has played today's daily, left a game open, and has ratings; one in ten has set a
 * challenge. The last of those stays open in either club, however long the other takes to fill. */
static void fill(const char *path, int games, int players) {
    write_games("games.jsonl", games, players);
    run_process(WORDS(program, "--db", path, "admin", "import", "games.jsonl"), NULL, NULL);
    run_process(WORDS("sqlite3", path,
                      "UPDATE players SET locked = 0;"
                      "INSERT INTO ratings SELECT id, 1200 + id * 7919 % 6007 / 10.0, 90, 0.06, id "
                      "% 9, unixepoch() * 1000, 0 FROM players;"
                      "INSERT INTO puzzle_ratings SELECT id, 0, id % 2, 1200 + id * 7919 % 6007 / "
                      "10.0, 90, 0.06, 9, 5 FROM players"),
                NULL, NULL);
    Request *club = open_club(path, (World){.now = lagging_now, .random_below = pick});
    for (int i = players - 1; i >= 0; i--) {
        ArenaMark mark = arena_mark();
        clock_lag = i < PLAYING_NOW ? 0 : 20 * MINUTE;
        must(club_login(club, arena_printf("p%d", i), "") && club_daily(club, NULL) &&
                 club_guess(club, 0, "1122"),
             "the daily");
        NewChallenge cup = {.title = "Cup", .closes = i ? "1m" : "1d"};
        must(i % 10 || club_challenge_new(club, cup), "a challenge");
        must(club_play(club, &(NewGame){0}), "play");
        arena_release(mark);
    }
    while (field_int(club_ranking(club, (TableRequest){0}), "pending"))
        continue;
    close_club(club);
}

static void report_growth(const char *what, double small, double large) {
    report(arena_printf("%s: ten times the club", what), large / small, "x", AT_MOST, 1.5,
           arena_printf("%.0f us, %.0f us", large * 1e6, small * 1e6));
}

static void compare_pages(void) {
    static const char *const PAGES[] = {
        "/",          "/play",           "/scores?limit=10",     "/players?limit=10",
        "/player/p7", "/daily?limit=10", "/challenges?limit=10", "/duels?limit=10",
        "/puzzles",
    };
    static const char *const PATHS[] = {"small.db", "large.db"};
    Server servers[2];
    Link links[2];
    for (int size = 0; size < 2; size++) {
        Request *club = open_club(PATHS[size], WORLD_REAL);
        must(club_login(club, "p7", ""), "login");
        const char *token = club_token_issue(club, false).token;
        close_club(club);
        servers[size] = server_start(PATHS[size]);
        links[size] = (Link){.port = servers[size].port, .token = token};
    }
    for (size_t page = 0; page < COUNT(PAGES); page++) {
        double times[2][VIEWS];
        for (int run = 0; run < 2 * VIEWS; run++) {
            double start = seconds_now();
            must(http_get(&links[run % 2], PAGES[page]).status == 200, PAGES[page]);
            times[run % 2][run / 2] = seconds_now() - start;
        }
        report_growth(PAGES[page], percentile(times[0], VIEWS, 50),
                      percentile(times[1], VIEWS, 50));
    }
    for (int size = 0; size < 2; size++) {
        http_close(&links[size]);
        server_stop(servers[size]);
    }
}

/* Of a class list in which all rows have one name and one email address. */
static Usage preview_of(int rows) {
    FILE *list = fopen("list.csv", "w");
    fputs("name,id,email\n", list);
    for (int row = 0; row < rows; row++)
        fprintf(list, "Ann Lee,%d,office@example.org\n", row);
    fclose(list);
    return run_process(
        WORDS(program, "--db", "lists.db", "admin", "roster", "list.csv", "--dry-run"), NULL, NULL);
}

static void measure_awkward_jobs(void) {
    Usage small = preview_of(3000);
    Usage large = preview_of(30000);
    report("preview of 30,000 namesakes / 3,000: time", large.seconds / small.seconds, "x", AT_MOST,
           15, arena_printf("%.2f s / %.2f s", large.seconds, small.seconds));
    report("preview of 30,000 namesakes / 3,000: memory", large.peak_mb / small.peak_mb, "x",
           AT_MOST, 10, arena_printf("%.0f MB / %.0f MB", large.peak_mb, small.peak_mb));
    double seconds[2];
    time_both(
        WORDS(program, "--db", "lists.db", "puzzle", "sheet", "5x2", "--level", "5", "--seed", "a"),
        WORDS(program, "--db", "lists.db", "puzzle", "sheet", "8x10", "--level", "5", "--seed",
              "a"),
        NULL, 3, seconds);
    report("worksheet of level 5 on 5x2 / on 8x10", seconds[0] / seconds[1], "x", AT_MOST, 1,
           arena_printf("%.2f s / %.2f s", seconds[0], seconds[1]));
}

void bench_upkeep(void) {
    measure_awkward_jobs();
    static const char *const LINES[] = {"ranking --period week",     "boards",
                                        "players --limit 10",        "news",
                                        "daily results --limit 10",  "duel ratings --limit 10",
                                        "challenge list --limit 10", "ranking --limit 10",
                                        "puzzle ratings --limit 10"};
    fill("small.db", 10000, 300);
    fill("large.db", 100000, 3000);
    for (size_t i = 0; i < COUNT(LINES); i++) {
        Costs costs = cost_of_one_more("p7", LINES[i]);
        report_growth(LINES[i], costs.small, costs.large);
    }
    if (server_is_built())
        compare_pages();
    measure_waits("busy.db", 100000);
}
