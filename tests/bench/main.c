/* Usage: bench BUILD [PART] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/base/arena.h"

void report(const char *what, double figure, const char *unit, Goal goal, double target,
            const char *detail) {
    bool met = goal == AT_MOST ? figure <= target : figure >= target;
    const char *verdict =
        arena_printf("%s %s %g", met ? "ok" : "MISSED", goal == AT_MOST ? "<=" : ">=", target);
    printf("%-56s %8.2f %-3s %-14s %s\n", what, figure, unit, goal == NO_TARGET ? "" : verdict,
           detail);
}

uint32_t always_first(uint32_t limit) {
    return 0;
}

void time_both(const char *const first[], const char *const second[], int runs, double seconds[2]) {
    double *times[2] = {arena_alloc(runs * sizeof(double)), arena_alloc(runs * sizeof(double))};
    for (int run = 0; run < runs; run++) {
        times[0][run] = run_process(first, NULL, NULL).seconds;
        times[1][run] = run_process(second, NULL, NULL).seconds;
    }
    seconds[0] = percentile(times[0], runs, 50);
    seconds[1] = percentile(times[1], runs, 50);
}

int main(int argc, char **argv) {
    const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"play", bench_play},       {"solver", bench_solver}, {"together", bench_together},
                 {"release", bench_release}, {"upkeep", bench_upkeep}, {"scale", bench_scale},
                 {"web", bench_web}};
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
