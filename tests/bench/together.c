#include "bench.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"

static Millis days_back;

static Millis earlier_time(void) {
    return WORLD_REAL.now() - days_back * DAY;
}

static void win(Request *club) {
    must((pick(2) || club_guess(club, 0, "1234")) && club_guess(club, 0, "1111"), "guess");
}

static void play_challenge(const char *path, int players) {
    Request *club = open_club(path, (World){.now = WORLD_REAL.now, .random_below = always_first});
    for (int player = 0; player < players; player++) {
        ArenaMark mark = arena_mark();
        must(club_register(club, (NewAccount){.name = arena_printf("p%d", player), .password = ""}),
             "register");
        must(player || club_challenge_new(club, (NewChallenge){.title = "Cup", .rounds = 20}),
             "challenge new");
        for (int round = 0; round < 20; round++) {
            must(club_challenge_play(club, (ChallengeName){.id = 1}), "challenge play");
            win(club);
        }
        arena_release(mark);
    }
    close_club(club);
}

static void play_dailies(const char *path, int days) {
    Request *club = open_club(path, (World){.now = earlier_time, .random_below = always_first});
    must(club_register(club, (NewAccount){.name = "Ann", .password = ""}), "register");
    for (days_back = days; days_back > 0; days_back--) {
        must(club_daily(club, NULL), "daily");
        win(club);
    }
    close_club(club);
}

void bench_together(void) {
    double seconds[2];
    play_challenge("100.db", 100);
    play_challenge("1000.db", 1000);
    time_both(WORDS(program, "--db", "1000.db", "challenge", "results", "1"),
              WORDS(program, "--db", "100.db", "challenge", "results", "1"), NULL, 31, seconds);
    report("standings of 20 rounds: 1,000 players / 100", seconds[0] / seconds[1], "x", AT_MOST, 12,
           arena_printf("%.1f ms, %.1f ms", seconds[0] * 1e3, seconds[1] * 1e3));
    play_dailies("10days.db", 10);
    play_dailies("1000days.db", 1000);
    time_both(WORDS(program, "--db", "1000days.db", "--player", "Ann", "menu"),
              WORDS(program, "--db", "10days.db", "--player", "Ann", "menu"), NULL, 101, seconds);
    report("login and notices: 1,000 dailies / 10", seconds[0] / seconds[1], "x", AT_MOST, 1.5,
           arena_printf("%.1f ms, %.1f ms", seconds[0] * 1e3, seconds[1] * 1e3));
}
