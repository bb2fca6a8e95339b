/* Against release 1.0, if the path of its program is in RELEASE. Each has a database of its own. */
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/engine/game.h"

enum { WORDS_MAX = 40, PATIENCE_SECONDS = 90 };

static const char *const *command_of(bool ours, const char *line) {
    const char **words = arena_alloc(WORDS_MAX * sizeof *words);
    words[0] = ours ? program : getenv("RELEASE");
    words[1] = ours ? "--db=ours.db" : "--db=release.db";
    words[2] = "--json";
    char *rest = arena_copy(line);
    for (size_t i = 3; rest; i++)
        words[i] = strsep(&rest, " ");
    return words;
}

/* A refusal is timed like any other reply. Work that passes the patience is stopped, and its ratio
 * is then the least that it can be. */
static double time_once(bool ours, const char *line) {
    double start = seconds_now();
    pid_t child = spawn(command_of(ours, line), NULL, ours ? "ours" : "release");
    struct pollfd ending = {.fd = (int)syscall(SYS_pidfd_open, child, 0), .events = POLLIN};
    if (!ours && ending.fd >= 0 && poll(&ending, 1, PATIENCE_SECONDS * 1000) == 0) {
        puts("Release 1.0 was stopped in the next, so its ratio is higher than shown.");
        kill(child, SIGKILL);
    }
    waitpid(child, NULL, 0);
    close(ending.fd);
    return seconds_now() - start;
}

static void report_ratio(const char *what, double ours, double theirs, double target) {
    report(what, theirs / ours, "x", AT_LEAST, target,
           arena_printf("%.3f s, from %.3f s", ours, theirs));
}

static void race(const char *what, const char *line, int runs, double target) {
    double times[2][15];
    for (int run = 0; run < 2 * runs; run++)
        times[run % 2][run / 2] = time_once(run % 2, line);
    report_ratio(what, percentile(times[1], runs, 50), percentile(times[0], runs, 50), target);
}

static void race_strategy(const char *which, int runs, double target) {
    race(which, arena_printf("strategy %s --threads 1", which), runs, target);
}

/* Both are asked about the same positions, of games that follow our hints. */
static void race_hints(void) {
    double slowest[2] = {0};
    for (int round = 0; round < 4; round++) {
        Game game = {.digits = ALL_DIGITS};
        board_parse("8x10/30", &game.board);
        game.secret = code_at(game.board, game.digits, pick(board_secret_count(game.board)));
        for (const char *line = "suggest 8x10"; game.state == GAME_OPEN;) {
            for (int ours = 0; ours < 2; ours++)
                slowest[ours] =
                    fmax(slowest[ours], fmin(time_once(ours, line), time_once(ours, line)));
            Code guess;
            code_parse(field_text(json_load_file("ours", 0, NULL), "guess"), &guess);
            must(game_guess(&game, guess, 0).kind == RULING_OK, "a hint");
            line = arena_printf("%s %s=%s", line, code_text(guess).text,
                                clue_text(game.moves[game.move_count - 1].clue, guess.length).text);
        }
    }
    report_ratio("the slowest hint on 8x10", slowest[1], slowest[0], 3);
}

/* Guesses of two digits that the secret lacks leave millions of codes to the end. */
static void race_review(const char *board, double target) {
    for (int ours = 0; ours < 2; ours++) {
        FILE *script = fopen("script", "w");
        fprintf(script, "play %s --secret 23456789\n", board);
        for (int move = 0; move < TRIES_MAX; move++)
            fprintf(script, "000%d%d%d%d%d\n", move >> 4, move >> 3 & 1, move >> 2 & 1,
                    move >> 1 & 1, move & 1);
        fclose(script);
        run_process(command_of(ours, "--player Ann"), "script", NULL);
    }
    race(arena_printf("review of 30 poor guesses on %s", board), "--player Ann review", 1, target);
}

void bench_release(void) {
    if (!getenv("RELEASE")) {
        puts("Set RELEASE to the path of release 1.0's program for these.");
        return;
    }
    for (int ours = 0; ours < 2; ours++)
        run_process(command_of(ours, "register Ann"), NULL, NULL);
    race_strategy("5x8 knuth", 7, 1.5);
    race_strategy("5x8 parts", 7, 2);
    race_strategy("4x6 optimal", 15, 3);
    race_strategy("4x7 optimal", 3, 3);
    race_strategy("5x5 optimal", 1, 3);
    race_strategy("bulls optimal", 1, 3);
    race("the opening hint on 8x10", "suggest 8x10", 5, 3);
    race_hints();
    race("an impossible positional clue", "suggest 8x10+positional 00112233=x0y00y00", 1, 10);
    race_review("8x10/30+positional", 30);
    race_review("8x10/30", 5);
    write_games("games.jsonl", 100000, 10000);
    race("import of 100,000 games", "admin import games.jsonl", 1, 2);
}
