/* kill -9 at random moments: in play, in the first migration, and in an import. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"
#include "stress.h"

enum { IMPORTED_GAMES = 300, KILLS_A_FILE = 30 };

/* Returns whether it was still running. */
static bool kill_within(double seconds, const char *const words[], const char *input) {
    pid_t child = spawn(words, input, "replies");
    sleep_for(seconds * pick(1000) / 1000);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

int must_have_all_that_was_shown(const char *path) {
    Request *club = open_club(path, WORLD_REAL);
    FILE *replies = fopen("replies", "r");
    int count = 0;
    for (char line[8192]; fgets(line, sizeof line, replies) && strchr(line, '\n');) {
        ArenaMark mark = arena_mark();
        const json_t *shown = field_if_any(json_loads(line, 0, NULL), "game");
        const json_t *kept =
            shown ? field(club_replay(club, field_int(shown, "id")), "game") : NULL;
        FOR_EACH_JSON (move, field(shown, "moves"))
            must(json_equal(move, json_array_get(field(kept, "moves"), move_index)),
                 "a clue that was shown is kept");
        count += shown != NULL;
        arena_release(mark);
    }
    fclose(replies);
    close_club(club);
    return count;
}

static void must_have_all_or_none(const char *path) {
    Request *club = open_club(path, WORLD_REAL);
    int64_t games =
        field_int(json_array_get(field(club_boards(club, (TableRequest){0}), "rows"), 0), "games");
    must(games == 0 || games == IMPORTED_GAMES, "an import is whole or absent");
    close_club(club);
}

static void write_script(void) {
    FILE *script = fopen("script", "w");
    fputs("register Ann\nlogin Ann\nresign\n", script);
    for (int game = 0; game < 1000; game++)
        fputs("play 2x2/3\n11\n12\n21\n", script);
    fclose(script);
}

void stress_kills(int count) {
    write_script();
    write_games("games.jsonl", IMPORTED_GAMES, 20);
    double to_migrate =
        run_process(WORDS(program, "--db", "first.db", "players"), NULL, NULL).seconds;
    double to_import =
        run_process(WORDS(program, "--db", "first.db", "admin", "import", "games.jsonl"), NULL,
                    NULL)
            .seconds;
    int hits = 0;
    int shown = 0;
    for (int i = 0; hits < count; i++) {
        ArenaMark mark = arena_mark();
        const char *path = arena_printf("%d.db", i % 3 ? i : i / KILLS_A_FILE * KILLS_A_FILE);
        if (i % 3 == 0) {
            hits += kill_within(4 * to_migrate, WORDS(program, "--db", path, "--json"), "script");
            shown += must_have_all_that_was_shown(path);
        } else if (i % 3 == 1) {
            hits += kill_within(to_migrate, WORDS(program, "--db", path, "players"), NULL);
        } else {
            hits +=
                kill_within(to_migrate + to_import,
                            WORDS(program, "--db", path, "admin", "import", "games.jsonl"), NULL);
            must_have_all_or_none(path);
        }
        must_be_sound(path);
        arena_release(mark);
    }
    printf("%d kills: all %d replies that were shown are kept, and every check is clean\n", hits,
           shown);
}
