#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "store/internal.h"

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
    Costs costs = cost_of_one_more("Ann", lines);
    report(arena_printf("%s: a million games / 1,000", what), costs.large / costs.small, "x",
           AT_MOST, 2, arena_printf("%.0f us, %.0f us", costs.large * 1e6, costs.small * 1e6));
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

/* Imported games get their figures as the table of skill is asked for. */
static void catch_up(const char *path) {
    Request *club = open_club(path, WORLD_REAL);
    for (bool pending = true; pending;) {
        ArenaMark mark = arena_mark();
        pending = field_int(club_ranking(club, (TableRequest){0}), "pending");
        arena_release(mark);
    }
    close_club(club);
}

/* The same club as format 1 would hold it. Its triggers make the tallies. */
static void write_in_format_1(const char *from, const char *to) {
    sqlite3 *db = NULL;
    sqlite3_open(to, &db);
    const char *copy =
        arena_printf("ATTACH '%s' AS new; PRAGMA cache_size = -200000; BEGIN;"
                     "INSERT INTO players (id, name, name_key, locked, bot) SELECT "
                     "id, name, name_key, locked, bot FROM new.players;"
                     "INSERT INTO games SELECT id, player_id, board, digits, "
                     "secret, kind, practice, ranked, challenge_id,"
                     " duel_id, round, started, state, ended, guesses, "
                     "counted_guesses, ms, points FROM new.games;"
                     "INSERT INTO moves SELECT * FROM new.moves;"
                     "INSERT INTO outcomes SELECT * FROM new.outcomes;"
                     "INSERT INTO streaks SELECT * FROM new.streaks;"
                     "INSERT INTO rungs SELECT player_id, board, leaderboard, period, "
                     "league, sort_key, ended, game_id, games,"
                     " guesses FROM new.leaderboard_rows;"
                     "COMMIT; PRAGMA main.journal_mode = WAL",
                     from);
    must(schema_migrate(db, 0, 1) == SQLITE_OK &&
             sqlite3_exec(db, copy, NULL, NULL, NULL) == SQLITE_OK,
         "a club in format 1");
    sqlite3_close(db);
}

static void measure_migration(const char *path) {
    write_in_format_1(path, "format1.db");
    Usage usage = run_process(WORDS(program, "--db", "format1.db", "boards"), NULL, NULL);
    report("migration of a million games from format 1", usage.seconds, "s", NO_TARGET, 0,
           arena_printf("%.0f MB", usage.peak_mb));
    unlink("format1.db");
}

/* Each guest comes from an address of their own, and has won a ranked game and a daily. */
static void add_guests(const char *path, int count) {
    Error error = {0};
    World world = WORLD_REAL;
    world.random_below = always_first;
    Club *club = club_new(&(ClubSetup){.path = path, .world = world});
    for (int i = 0; i < count; i++) {
        ArenaMark mark = arena_mark();
        Session session = {0};
        Request *request =
            club_request(&(Caller){.club = club,
                                   .session = &session,
                                   .source = arena_printf("%d", i),
                                   .error = &error,
                                   .submission = &(Submission){.only_redirects = true}});
        must(club_guest(request, NULL) && club_play(request, &(NewGame){0}) &&
                 club_guess(request, 0, "1111") && club_daily(request, NULL) &&
                 club_guess(request, 0, "1111"),
             error.message);
        arena_release(mark);
    }
    club_free(club);
}

void bench_guests(void) {
    const char *const paths[] = {"small.db", "large.db"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        fill(paths[i], 10000);
        give_ann_a_slow_win(paths[i]);
        catch_up(paths[i]);
        add_guests(paths[i], i ? 100000 : 1);
    }
    const char *const commands[] = {"scores",
                                    "scores --period day",
                                    "ranking",
                                    "players --limit 30",
                                    "daily results --limit 30",
                                    "challenge list",
                                    "puzzle ratings",
                                    "boards"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        Costs costs = cost_of_one_more("Ann", commands[i]);
        report(arena_printf("%s: 100,000 guests / 1", commands[i]), costs.large / costs.small, "x",
               AT_MOST, 1.5,
               arena_printf("%.0f us, %.0f us", costs.large * 1e6, costs.small * 1e6));
    }
    unlink("small.db");
    unlink("large.db");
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
    measure_migration("large.db");
    give_ann_a_slow_win("small.db");
    give_ann_a_slow_win("large.db");
    catch_up("small.db");
    catch_up("large.db");
    const char *commands[] = {"scores",
                              "scores --period day --limit 1",
                              "scores --period week",
                              "scores --period month",
                              "ranking",
                              "stats",
                              "history",
                              "replay"};
    for (size_t i = 0; i < COUNT(commands); i++)
        compare(commands[i], commands[i]);
    compare("play, guess, resign", "play 4x6+unique\n1122\nresign"); /* which cannot win */
    Usage check =
        run_process(WORDS(program, "--db", "large.db", "--json", "admin", "check"), NULL, "reply");
    const json_t *problems = field(json_load_file("reply", 0, NULL), "problems");
    must(problems && !json_array_size(problems), json_line(problems));
    report("admin check of a million games", check.seconds, "s", NO_TARGET, 0,
           arena_printf("%.0f MB", check.peak_mb));
    measure_waits("busy.db", 1000000);
}
