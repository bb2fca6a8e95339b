/* Rooms of 40 racers and a wall: how long it is from a guess until another page has its marks. Each
 * page is a process that behaves as data/web/live.js does. */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "mastermind/club.h"
#include "rig_http.h"
#include "rig_server.h"

enum {
    RACERS = 40,
    ROOMS_MAX = 25,
    GUESSES_EACH = 8,
    GUESSES = RACERS * GUESSES_EACH,
    PAGES = RACERS + 1
};

#define PAUSE_OF_A_RACER 2.0
#define PAUSE_OF_A_PAGE 0.1

static struct {
    atomic_int pages_open;
    atomic_int guesses_sent[ROOMS_MAX];
    double sent_at[ROOMS_MAX][GUESSES];
    atomic_size_t count;
    double delays[ROOMS_MAX * PAGES * GUESSES];
} * shared;

typedef struct {
    int number;
    const char *id;
    const char *tokens[PAGES]; /* the host's is the first, and they are only the screen */
} Room;

static Room open_room(const char *path, int number) {
    Room room = {.number = number};
    Request *club = open_club(path, WORLD_REAL);
    const char *code = NULL;
    for (int seat = 0; seat < PAGES; seat++) {
        room.tokens[seat] = token_of_new_player(club, arena_printf("r%d p%d", number, seat));
        const json_t *reply =
            seat ? club_race_join(club, code, NULL)
                 : club_race_new(club,
                                 (NewRace){.board = "5x10/10", .rounds = 1, .only_screen = true});
        must(reply, "filling a room");
        code = field_text(field(reply, "race"), "code");
        room.id = json_line(field(field(reply, "race"), "id"));
    }
    close_club(club);
    return room;
}

static const char *attribute(const char *page, const char *name) {
    const char *value = text_between(&page, arena_printf(" %s=\"", name), "\"");
    must(value, name);
    return value;
}

static void keep_page_live(Link link, const Room *room) {
    char source[256];
    snprintf(source, sizeof source, "%s",
             attribute(http_get(&link, arena_printf("/race/%s", room->id)).body, "data-source"));
    EventStream stream = {
        .link = {.port = link.port, .token = link.token, .machine = link.machine}};
    http_follow(&stream, arena_printf("/events?topics=race:%s", room->id));
    link.refreshes = true;
    shared->pages_open++;
    for (int seen = 0;; sleep_for(PAUSE_OF_A_PAGE)) {
        ArenaMark mark = arena_mark();
        http_await_event(&stream);
        Answer page = http_get(&link, source);
        for (; page.status != 200; page = http_get(&link, source))
            sleep_for(PAUSE_OF_A_PAGE);
        snprintf(source, sizeof source, "%s", attribute(page.body, "data-source"));
        for (long shown = strtol(attribute(page.body, "data-guesses"), NULL, 10); seen < shown;
             seen++)
            shared->delays[shared->count++] = seconds_now() - shared->sent_at[room->number][seen];
        arena_release(mark);
    }
}

/* One after another, so that the number of guesses on a page says which it has. */
static void guess_in_turn(int port, const Room *room) {
    Link link = {.port = port, .machine = (uint8_t)room->number};
    double start = seconds_now();
    for (int turn = 0; turn < GUESSES; turn++) {
        link.token = room->tokens[1 + turn % RACERS];
        if (turn < RACERS)
            http_command(&link, "race play", NULL);
        sleep_for(MAX(start + turn * PAUSE_OF_A_RACER / RACERS - seconds_now(), 0));
        shared->sent_at[room->number][shared->guesses_sent[room->number]] = seconds_now();
        Answer answer = http_post(&link, arena_printf("/race/%s", room->id),
                                  arena_printf("command=guess&arg=%05d", turn));
        shared->guesses_sent[room->number] += answer.status == 303;
    }
    _exit(EXIT_SUCCESS);
}

/* The peaks of all its processes, as if they came at once. */
static double server_memory_mb(Server server) {
    pid_t workers[WORKERS_MAX];
    double total = peak_resident_mb(server.process);
    for (size_t i = server_workers(server, "", workers); i-- > 0;)
        total += peak_resident_mb(workers[i]);
    return total;
}

static void measure(int room_count, double target) {
    const char *path = arena_printf("races%d.db", room_count);
    memset(shared, 0, sizeof *shared);
    Room rooms[ROOMS_MAX];
    for (int i = 0; i < room_count; i++)
        rooms[i] = open_room(path, i);
    Server server = server_start(path);
    pid_t *pages = arena_alloc((size_t)room_count * PAGES * sizeof *pages);
    for (int i = 0; i < room_count * PAGES; i++) {
        const Room *room = &rooms[i / PAGES];
        if ((pages[i] = fork_bound()) == 0)
            keep_page_live((Link){.port = server.port,
                                  .token = room->tokens[i % PAGES],
                                  .machine = (uint8_t)room->number},
                           room);
    }
    while (shared->pages_open < room_count * PAGES) {
        must(waitpid(-1, NULL, WNOHANG) == 0, "every page opens");
        sleep_for(0.1);
    }
    for (int i = 0; i < room_count; i++)
        must(http_command(&(Link){.port = server.port, .token = rooms[i].tokens[0]}, "race start",
                          NULL)
                     .status == 200,
             "race start");
    sleep_for(7); /* The countdown is over, and every page has its board. */
    double start = seconds_now();
    for (int i = 0; i < room_count; i++)
        if (fork_bound() == 0)
            guess_in_turn(server.port, &rooms[i]);
    for (int i = 0, status = 0; i < room_count; i++)
        must(wait(&status) > 0 && status == 0, "the racers and their pages meet no error");
    double seconds = seconds_now() - start;
    sleep_for(4);
    size_t count = shared->count;
    report(arena_printf("a rival's marks show, in each of %d rooms: 99%%", room_count),
           1000 * percentile(shared->delays, count, 99), "ms", AT_MOST, target,
           arena_printf("median %.0f ms, a guess each %.1f s",
                        1000 * percentile(shared->delays, count, 50), seconds / GUESSES_EACH));
    report("  the server's memory", server_memory_mb(server), "MB", AT_MOST, 150, "");
    for (int i = 0; i < room_count * PAGES; i++) {
        kill(pages[i], SIGKILL);
        waitpid(pages[i], NULL, 0);
    }
    server_stop(server);
}

void bench_races(void) {
    must(server_is_built(), "finding mastermind-serve");
    shared = shared_alloc(sizeof *shared);
    measure(1, 250);
    measure(10, 1000);
    measure(ROOMS_MAX, 1000);
}
