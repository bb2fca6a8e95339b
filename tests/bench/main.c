/* Usage: bench BUILD [PART] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/base.h"

void report(const char *what, double value, const char *unit, Goal goal, double target,
            const char *detail) {
    bool met = goal == AT_MOST ? value <= target : value >= target;
    const char *verdict =
        arena_printf("%s %s %g", met ? "ok" : "MISSED", goal == AT_MOST ? "<=" : ">=", target);
    printf("%-56s %8.2f %-3s %-14s %s\n", what, value, unit, goal == NO_TARGET ? "" : verdict,
           detail);
}

uint32_t always_first(uint32_t limit) {
    return 0;
}

static Costs time_script(const char *player, const char *lines, int repeats) {
    enum { RUNS = 15 };
    FILE *script = fopen("script", "w");
    for (int i = 0; i < repeats; i++)
        fprintf(script, "%s\n", lines);
    fclose(script);
    double seconds[2];
    time_both(WORDS(program, "--db", "small.db", "--player", player),
              WORDS(program, "--db", "large.db", "--player", player), "script", RUNS, seconds);
    return (Costs){seconds[0], seconds[1]};
}

Costs cost_of_one_more(const char *player, const char *lines) {
    enum { MORE = 200 };
    Costs one = time_script(player, lines, 1);
    Costs many = time_script(player, lines, 1 + MORE);
    return (Costs){(many.small - one.small) / MORE, (many.large - one.large) / MORE};
}

void time_both(const char *const first[], const char *const second[], const char *input, int runs,
               double seconds[2]) {
    double *times[2] = {arena_alloc(runs * sizeof(double)), arena_alloc(runs * sizeof(double))};
    for (int run = 0; run < runs; run++) {
        times[0][run] = run_process(first, input, NULL).seconds;
        times[1][run] = run_process(second, input, NULL).seconds;
    }
    seconds[0] = percentile(times[0], runs, 50);
    seconds[1] = percentile(times[1], runs, 50);
}

int main(int argc, char **argv) {
    const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"play", bench_play},     {"solver", bench_solver}, {"together", bench_together},
                 {"upkeep", bench_upkeep}, {"guests", bench_guests}, {"races", bench_races},
                 {"scale", bench_scale},   {"web", bench_web}};
    rig_begin(argv[1]);
    int failures = 0;
    for (size_t i = 0; i < COUNT(parts); i++) {
        if (argc > 2 && strcmp(argv[2], parts[i].name) != 0)
            continue;
        printf("\n%s\n", parts[i].name);
        if (fork() == 0) { /* so that no part's memory counts against the next */
            parts[i].run();
            exit(EXIT_SUCCESS);
        }
        int status = 0;
        wait(&status);
        failures += status != 0;
    }
    rig_end();
    return failures;
}
