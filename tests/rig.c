#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "rig.h"

const char *program;
Error error;
static char *folder;

void must(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "FAILED: %s. %s\n", what, error.message);
    exit(EXIT_FAILURE);
}

void rig_begin(const char *build) {
    arena_adopt_json();
    setvbuf(stdout, NULL, _IOLBF, 0);
    must(chdir(build) == 0, "finding the build");
    char *here = getcwd(NULL, 0);
    program = arena_printf("%s/mastermind", here);
    folder = mkdtemp(arena_printf("%s/scratch-XXXXXX", here));
    free(here);
    must(folder && chdir(folder) == 0, "making a scratch folder");
}

void rig_end(void) {
    run_process(WORDS("rm", "-r", folder), NULL, NULL);
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void sleep_for(double seconds) {
    if (seconds > 0)
        usleep((useconds_t)(seconds * 1e6));
}

static unsigned short pick_state[3] = {1, 2, 3};

uint32_t pick(uint32_t limit) {
    return (uint32_t)(erand48(pick_state) * limit);
}

void pick_seed(uint32_t seed) {
    pick_state[1] = (unsigned short)seed;
    pick_state[2] = (unsigned short)(seed >> 16);
    pick(1); /* the first numbers of neighbouring seeds are alike */
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double values[], size_t count, double percent) {
    qsort(values, count, sizeof *values, ascending);
    return values[(size_t)((double)(count - 1) * percent / 100)];
}

static struct {
    Club *club;
    Request *request;
    Session session;
} opened[4];

static size_t place_of(const Request *request) {
    size_t place = 0;
    while (opened[place].request != request)
        must(++place < COUNT(opened), "room for another club");
    return place;
}

Request *open_club(const char *path, World world) {
    size_t place = place_of(NULL);
    HouseRules at_home = {.passwords_optional = true, .solver_unrationed = true};
    opened[place].club = club_new(&(ClubSetup){.path = path, .rules = at_home, .world = world});
    opened[place].session = (Session){.role = ROLE_OWNER};
    opened[place].request = club_request(&(Caller){.club = opened[place].club,
                                                   .session = &opened[place].session,
                                                   .source = "here",
                                                   .error = &error});
    must(club_connect(opened[place].request), "opening a club");
    return opened[place].request;
}

void close_club(Request *club) {
    size_t place = place_of(club);
    club_free(opened[place].club);
    opened[place].request = NULL;
}

sqlite3_stmt *bare_open(const char *path) {
    sqlite3 *db = NULL;
    sqlite3_stmt *insert = NULL;
    sqlite3_open(path, &db);
    sqlite3_busy_timeout(db, 5000);
    sqlite3_exec(
        db,
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS t (a)",
        NULL, NULL, NULL);
    must(sqlite3_prepare_v2(db, "INSERT INTO t VALUES ('1234')", -1, &insert, NULL) == SQLITE_OK,
         "opening a bare database");
    return insert;
}

void bare_commit(sqlite3_stmt *insert) {
    must(sqlite3_step(insert) == SQLITE_DONE, "a bare commit");
    sqlite3_reset(insert);
}

pid_t fork_bound(void) {
    pid_t child = fork();
    must(child >= 0, "starting a process");
    if (child == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

void *shared_alloc(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must(memory != MAP_FAILED, "sharing memory");
    return memory;
}

pid_t spawn(const char *const words[], const char *input, const char *output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input ? input : "/dev/null", O_RDONLY,
                                     0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output ? output : "/dev/null",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    must(posix_spawnp(&child, words[0], &files, NULL, (char *const *)words, environ) == 0,
         words[0]);
    posix_spawn_file_actions_destroy(&files);
    return child;
}

/* A child's peak starts from its parent's, so those who measure it must stay small themselves. */
Usage run_process(const char *const words[], const char *input, const char *output) {
    double start = seconds_now();
    int status = 0;
    struct rusage usage;
    wait4(spawn(words, input, output), &status, 0, &usage);
    must(status == 0, words[0]);
    return (Usage){seconds_now() - start, (double)usage.ru_maxrss / 1024};
}

double resident_mb(pid_t process) {
    char line[256] = "";
    snprintf(line, sizeof line, "/proc/%d/statm", process);
    FILE *file = fopen(line, "r");
    const char *second = file && fgets(line, sizeof line, file) ? strchr(line, ' ') : NULL;
    if (file)
        fclose(file);
    return second ? strtod(second, NULL) * getpagesize() / (1 << 20) : 0;
}

char *process_file(pid_t process, const char *name) {
    enum { ROOM = 4096 };
    char *text = arena_alloc(ROOM + 2);
    int file = open(arena_printf("/proc/%d/%s", process, name), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return text;
    if (read(file, text, ROOM) < 0)
        *text = '\0';
    close(file);
    return text;
}

double peak_resident_mb(pid_t process) {
    const char *line = strstr(process_file(process, "status"), "VmHWM:");
    return line ? strtod(line + strlen("VmHWM:"), NULL) / 1024 : 0;
}

static void write_game(FILE *file, int player, Millis started) {
    Board board = board_default();
    uint32_t secret = pick(1296);
    bool won = pick(10) > 0;
    int moves = 1 + (int)(pick(4) + pick(4) + pick(3 + won));
    fprintf(file,
            "{\"player\":\"p%d\",\"board\":\"4x6/"
            "10\",\"digits\":\"123456\",\"kind\":\"solo\",\"ranked\":true,"
            "\"state\":\"%s\",\"secret\":\"%s\",\"started\":\"%s\",\"moves\":[",
            player, won ? "won" : "resigned",
            code_text(code_at(board, digits_standard(6), secret)).text,
            calendar_moment_text(started));
    for (int left = moves - 1, ms = 0; left >= 0; left--) {
        ms += (int)pick(60000);
        fprintf(
            file, "{\"guess\":\"%s\",\"ms\":%d}%s",
            code_text(code_at(board, digits_standard(6), (secret + left * 97 + !won) % 1296)).text,
            ms, left ? "," : "]}\n");
    }
}

void write_games(const char *path, int games, int players) {
    FILE *file = fopen(path, "w");
    Millis first = WORLD_REAL.now() - 30 * DAY;
    for (int i = 0; i < games; i++) {
        ArenaMark mark = arena_mark();
        write_game(file, i < players ? i : (int)pick(players),
                   first + (30 * DAY - 11 * MINUTE) / games * i);
        arena_release(mark);
    }
    must(fclose(file) == 0, "writing games");
}
