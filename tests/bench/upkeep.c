/* The owner's long commands beside a player, and tables that must not grow with the club. */
#include <math.h>
#include <stdio.h>
#include <sys/wait.h>

#include "bench.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/club/play/play.h"
#include "mastermind/club/together/challenges.h"
#include "mastermind/club/together/daily.h"

enum { RUNS = 7, REPEATS = 200, PLAYING_NOW = 10 };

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
    must(club_register(club, "Ann", "", false), "register");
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
 * challenge. */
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
        must(i % 10 || club_challenge_new(club, (NewChallenge){.title = "Cup", .closes = "1m"}),
             "a challenge");
        must(club_play(club, &(NewGame){0}), "play");
        arena_release(mark);
    }
    while (field_int(club_strength(club, (TableRequest){0}), "pending"))
        continue;
    close_club(club);
}

static double cost_of_one_more(const char *path, const char *line) {
    double medians[2];
    for (int many = 0; many < 2; many++) {
        FILE *script = fopen("script", "w");
        for (int i = 0; i < (many ? REPEATS + 1 : 1); i++)
            fprintf(script, "%s\n", line);
        fclose(script);
        double times[RUNS];
        for (int run = 0; run < RUNS; run++)
            times[run] =
                run_process(WORDS(program, "--db", path, "--player", "p7"), "script", NULL).seconds;
        medians[many] = percentile(times, RUNS, 50);
    }
    return (medians[1] - medians[0]) / REPEATS;
}

void bench_upkeep(void) {
    static const char *const LINES[] = {"ranking --period week",
                                        "boards",
                                        "players --limit 10",
                                        "who",
                                        "news",
                                        "daily results --limit 10",
                                        "duel ratings --limit 10",
                                        "challenge list --limit 10",
                                        "strength",
                                        "puzzle ratings --limit 10"};
    fill("small.db", 10000, 300);
    fill("large.db", 100000, 3000);
    for (size_t i = 0; i < COUNT(LINES); i++) {
        double small = cost_of_one_more("small.db", LINES[i]);
        double large = cost_of_one_more("large.db", LINES[i]);
        report(arena_printf("%s: ten times the club", LINES[i]), large / small, "x", AT_MOST, 1.5,
               arena_printf("%.0f us, %.0f us", large * 1e6, small * 1e6));
    }
    measure_waits("busy.db", 100000);
}
