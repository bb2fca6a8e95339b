#include <stdio.h>
#include <sys/stat.h>

#include "bench.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/club/tables/tables.h"
#include "mastermind/club/world.h"

enum { RUNS = 15, REPEATS = 200 };

typedef struct {
    Usage import;
    Usage export;
} Transfer;

static Transfer fill(const char *path, int games) {
    write_games("games.jsonl", games, games / 10);
    Transfer transfer;
    transfer.import =
        run_process(WORDS(program, "--db", path, "admin", "import", "games.jsonl"), NULL, NULL);
    transfer.export =
        run_process(WORDS(program, "--db", path, "admin", "export", "games.jsonl"), NULL, NULL);
    run_process(WORDS(program, "--db", path, "register", "Ann"), NULL, NULL);
    return transfer;
}

static void report_transfer(const char *what, Usage million, Usage tenth) {
    report(arena_printf("%s, a game: a million / 100,000", what),
           million.seconds / tenth.seconds / 10, "x", AT_MOST, 1.5,
           arena_printf("%.0f s, %.1f s", million.seconds, tenth.seconds));
    report("  peak memory", million.peak_mb, "MB", AT_MOST, 64, "");
}

/* The player is low in every table, so her rank is the most to count. Both files must give replies
 * of one size, and the small one may have had only her playing today. */
static void compare(const char *what, const char *lines) {
    double medians[2][2];
    for (int many = 0; many < 2; many++) {
        FILE *script = fopen("script", "w");
        for (int i = 0; i < (many ? REPEATS : 1); i++)
            fprintf(script, "%s\n", lines);
        fclose(script);
        double times[2][RUNS];
        for (int run = 0; run < 2 * RUNS; run++)
            times[run % 2][run / 2] =
                run_process(
                    WORDS(program, "--db", run % 2 ? "small.db" : "large.db", "--player", "Ann"),
                    "script", NULL)
                    .seconds;
        medians[many][0] = percentile(times[0], RUNS, 50);
        medians[many][1] = percentile(times[1], RUNS, 50);
    }
    double large = (medians[1][0] - medians[0][0]) / (REPEATS - 1);
    double small = (medians[1][1] - medians[0][1]) / (REPEATS - 1);
    report(arena_printf("%s: a million games / 1,000", what), large / small, "x", AT_MOST, 2,
           arena_printf("%.0f us, %.0f us in a shell; as a process %.2f x", large * 1e6,
                        small * 1e6, medians[0][0] / medians[0][1]));
}

static void give_ann_a_slow_win(const char *path) {
    FILE *file = fopen("games.jsonl", "w");
    fprintf(file,
            "{\"player\":\"Ann\",\"board\":\"classic\",\"digits\":\"123456\",\"kind\":\"solo\","
            "\"ranked\":true,"
            "\"state\":\"won\",\"secret\":\"6666\",\"started\":\"%s\",\"moves\":[",
            calendar_moment_text(WORLD_REAL.now() - SECOND));
    for (int move = 0; move < 9; move++)
        fprintf(file, "{\"guess\":\"11%d%d\",\"ms\":0},", 1 + move / 3, 1 + move % 3);
    fputs("{\"guess\":\"6666\",\"ms\":0}]}", file);
    fclose(file);
    run_process(WORDS(program, "--db", path, "admin", "import", "games.jsonl"), NULL, NULL);
}

/* Imported games get their figures as the table of strength is asked for. */
static void catch_up(const char *path) {
    Request *club = open_club(path, WORLD_REAL);
    for (bool pending = true; pending;) {
        ArenaMark mark = arena_mark();
        pending = field_int(club_strength(club, (TableRequest){0}), "pending");
        arena_release(mark);
    }
    close_club(club);
}

void bench_scale(void) {
    fill("small.db", 1000);
    Transfer tenth = fill("medium.db", 100000);
    Transfer million = fill("large.db", 1000000);
    report_transfer("import", million.import, tenth.import);
    report_transfer("export", million.export, tenth.export);
    struct stat file;
    stat("large.db", &file);
    report("a million games on disk", (double)file.st_size / (1 << 20), "MB", NO_TARGET, 0, "");
    give_ann_a_slow_win("small.db");
    give_ann_a_slow_win("large.db");
    catch_up("small.db");
    catch_up("large.db");
    const char *commands[] = {"scores",
                              "scores --period day --limit 1",
                              "scores --period week",
                              "scores --period month",
                              "ranking",
                              "strength",
                              "stats",
                              "history",
                              "replay"};
    for (size_t i = 0; i < COUNT(commands); i++)
        compare(commands[i], commands[i]);
    compare("play, guess, resign", "play 8x10\n01234567\nresign");
    Usage check =
        run_process(WORDS(program, "--db", "large.db", "--json", "admin", "check"), NULL, "reply");
    must(json_array_size(field(json_load_file("reply", 0, NULL), "problems")) == 0, "admin check");
    report("admin check of a million games", check.seconds, "s", NO_TARGET, 0,
           arena_printf("%.0f MB", check.peak_mb));
    measure_waits("busy.db", 1000000);
}
