/* `mastermind serve`: what HTTP adds to a guess, what a first view weighs, and a crowd. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "crowd.h"
#include "mastermind/club.h"
#include "rig_http.h"
#include "web/exchange.h"
#include "web/request.h"

#define PATH "web.db"

enum { GAMES = 400, GUESSES = 5, FILES_MAX = 100 };

typedef struct {
    pid_t process;
    int commands;
    FILE *replies;
} Pipe;

static Pipe open_pipe(const char *player) {
    int in[2] = {0};
    int out[2] = {0};
    must(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0, "making pipes");
    pid_t process = fork_bound();
    if (process == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        _exit(execl(program, program, "--db", PATH, "--json", "--player", player, NULL));
    }
    close(in[0]);
    close(out[1]);
    return (Pipe){process, in[1], fdopen(out[0], "r")};
}

static double time_in_pipe(Pipe pipe, const char *command) {
    char reply[8192];
    double start = seconds_now();
    dprintf(pipe.commands, "%s\n", command);
    must(fgets(reply, sizeof reply, pipe.replies), "reading the pipe");
    double seconds = seconds_now() - start;
    must(strstr(reply, "\"ok\":true"), reply);
    return seconds;
}

static double time_in_api(Link *link, const char *command) {
    double start = seconds_now();
    Answer answer = http_command(link, command, NULL);
    double seconds = seconds_now() - start;
    must(answer.status == 200, answer.body);
    return seconds;
}

/* Ranked games on a board where none of the five guesses is likely to win, so both play alike. */
static void time_guesses(Link *link) {
    static double times[2][GAMES * GUESSES];
    Pipe pipe = open_pipe("Piper");
    for (int i = 0; i < GAMES * GUESSES; i++) {
        ArenaMark mark = arena_mark();
        if (i % GUESSES == 0) {
            time_in_api(link, "play 8x10/5");
            time_in_pipe(pipe, "play 8x10/5");
        }
        const char *guess = arena_printf("guess %08d", i);
        times[0][i] = time_in_api(link, guess);
        times[1][i] = time_in_pipe(pipe, guess);
        arena_release(mark);
    }
    close(pipe.commands);
    waitpid(pipe.process, NULL, 0);
    fclose(pipe.replies);
    double api = percentile(times[0], COUNT(times[0]), 50);
    double piped = percentile(times[1], COUNT(times[1]), 50);
    report("a guess through /api / through a --json pipe", api / piped, "x", AT_MOST, 2,
           arena_printf("%.0f us, %.0f us", api * 1e6, piped * 1e6));
}

typedef struct {
    const char *urls[FILES_MAX];
    size_t count;
} Files;

/* Adds each URL in the text that is `before`, then a name, then `after`, with `folder` for
 * `before`. */
static void add_files(Files *files, const char *text, const char *before, const char *after,
                      const char *folder) {
    for (const char *name = NULL; (name = text_between(&text, before, after));) {
        const char *url = arena_printf("%s%s", folder, name);
        size_t place = 0;
        while (place < files->count && strcmp(files->urls[place], url) != 0)
            place++;
        must(place < FILES_MAX, "room for a page's files");
        files->urls[place] = url;
        files->count = MAX(files->count, place + 1);
    }
}

/* The page, the files that it names, and those that they import in turn. */
static void weigh_first_view(Link *link, const char *what) {
    Files files = {{"/play"}, 1};
    size_t bytes = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *url = files.urls[i];
        Answer answer = http_get(link, url);
        must(answer.status == 200, url);
        must(i || strstr(answer.body, "class=\"board "), "/play shows a board");
        if (strstr(url, ".png") || strstr(url, ".webmanifest"))
            continue; /* These are fetched only for a home screen. */
        link->takes_gzip = true;
        bytes += http_get(link, url).size;
        link->takes_gzip = false;
        const char *folder = arena_copy_bytes(url, (size_t)(strrchr(url, '/') + 1 - url));
        add_files(&files, answer.body, "\"/static/", "\"", "/static/");
        add_files(&files, answer.body, "'./", "'", folder);
    }
    report(what, (double)bytes / 1000, "KB", AT_MOST, 30,
           arena_printf("%zu files, with their headers", files.count));
}

static void weigh_guess(Link *link) {
    time_in_api(link, "play --secret 6543");
    link->takes_gzip = true;
    Answer guess = http_post(link, "/play", "command=guess&arg=1122&fragment=yes");
    Answer page = http_get(link, "/play");
    link->takes_gzip = false;
    must(guess.status == 200, "a guess is answered with a fragment");
    report("the answer to a guess / its whole page, in bytes",
           (double)guess.size / (double)page.size, "x", AT_MOST, 0.75,
           arena_printf("%zu, %zu", guess.size, page.size));
    time_in_api(link, "resign");
}

static void weigh_first_views(Link *link) {
    weigh_guess(link);
    weigh_first_view(link, "the first view of /play, with all that it loads");
    time_in_api(link, "play 8x10/30");
    for (int i = 0; i < 29; i++)
        time_in_api(link, arena_printf("guess %08d", i));
    weigh_first_view(link, "  at the last try of 8x10/30");
}

/* One request, as a worker answers it. */
static const char *const *answer(Club *club, const char *token, const char *target,
                                 const char *form) {
    const char *in[IN_COUNT];
    for (size_t i = 0; i < IN_COUNT; i++)
        in[i] = "";
    in[IN_METHOD] = form ? "POST" : "GET";
    in[IN_TARGET] = target;
    in[IN_BODY] = form ? form : "";
    in[IN_BEARER] = token;
    return worker_answer(club, LANE_QUICK, "en", in);
}

/* A guess by a form, and then the page that it leads to. */
static void count_guess(const char *kind, const char *form_to_start) {
    Request *owner = open_club("counted.db", WORLD_REAL);
    must(club_register(owner, (NewAccount){.name = kind, .password = ""}), "registering");
    const char *token = club_token_issue(owner, false).token;
    close_club(owner);
    Club *club = club_new(&(ClubSetup){.path = "counted.db", .world = WORLD_REAL});
    answer(club, token, "/play", form_to_start);
    ClubCounts before = club_counts(club);
    const char *page =
        answer(club, token, "/play", "command=guess&turn=1&arg=12345678&request=key")[OUT_LOCATION];
    must(page && strstr(answer(club, token, page, NULL)[OUT_BODY], "row played"),
         "guessing by a form");
    ClubCounts after = club_counts(club);
    club_free(club);
    report(arena_printf("a %s guess and its page: transactions", kind),
           (double)(after.transactions - before.transactions), "", AT_MOST, 3, "");
    report(arena_printf("a %s guess and its page: statements", kind),
           (double)(after.statements - before.statements), "", AT_MOST, 30, "");
}

void bench_web(void) {
    count_guess("ranked", "command=play&arg=8x10");
    count_guess("practice", "command=play&arg=8x10&--practice=yes");
    must(server_is_built(), "finding mastermind-serve");
    Request *club = open_club(PATH, WORLD_REAL);
    token_of_new_player(club, "Piper");
    Link link = {.token = token_of_new_player(club, "Ann")};
    close_club(club);
    Server server = server_start(PATH);
    link.port = server.port;
    time_guesses(&link);
    weigh_first_views(&link);
    http_close(&link);
    server_stop(server);
    bench_crowd();
}
