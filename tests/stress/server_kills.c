/* kill -9 of the server or a worker, at random moments, while players guess through /api. */
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig_http.h"
#include "rig_server.h"
#include "stress.h"

#define PATH "served.db"

enum { PLAYERS = 4, PATIENCE_SECONDS = 30 };

static struct {
    atomic_int port; /* 0 while there is no server */
    atomic_int shown[PLAYERS];
    atomic_int cut_short;
    atomic_bool over;
} * shared;

typedef enum { PLAY, RESUME, GUESS } Step;

/* A command whose reply was lost may have been done, or not. So three refusals are to be expected,
 * and each says what to do next. Any other fails the run. */
static Step step_after(Answer answer, Step step) {
    if (answer.status == 200)
        return strstr(answer.body, "\"state\":\"open\"") ? GUESS : PLAY;
    if (answer.status == 0 || answer.status >= 500) {
        shared->cut_short++;
        return step;
    }
    if (strstr(answer.body, "\"game_open\""))
        return RESUME;
    if (strstr(answer.body, "\"repeated_guess\""))
        return GUESS;
    must(strstr(answer.body, "\"no_game\""), answer.body);
    return PLAY;
}

static void keep_playing(int player, const char *token) {
    int replies = open("replies", O_WRONLY | O_APPEND);
    Link link = {.token = token};
    Step step = PLAY;
    for (uint32_t turn = 0; !shared->over; turn++) {
        link.port = shared->port;
        if (!link.port) {
            sleep_for(0.001);
            continue;
        }
        ArenaMark mark = arena_mark();
        Code guess = code_at(board_default(), digits_standard(6), turn * 97 % 1296);
        const char *commands[] = {[PLAY] = "play",
                                  [RESUME] = "resume",
                                  [GUESS] = arena_printf("guess %s", code_text(guess).text)};
        Answer answer = http_command(&link, commands[step], NULL);
        if (answer.status == 200) {
            must(write(replies, answer.body, strlen(answer.body)) > 0, "noting a reply");
            shared->shown[player]++;
        }
        step = step_after(answer, step);
        arena_release(mark);
    }
}

/* With the token that each had before the kill. */
static void must_all_play_on(void) {
    double deadline = seconds_now() + PATIENCE_SECONDS;
    for (int player = 0; player < PLAYERS; player++)
        for (int before = shared->shown[player]; shared->shown[player] < before + 2;
             sleep_for(0.001))
            must(seconds_now() < deadline, "play goes on after a kill");
}

static Server kill_and_restart(Server server) {
    shared->port = 0;
    kill(server.process, SIGKILL);
    waitpid(server.process, NULL, 0);
    server = server_start(PATH);
    shared->port = server.port;
    return server;
}

static void kill_a_worker(Server server, const char *lane) {
    pid_t workers[WORKERS_MAX];
    size_t count = 0;
    for (double deadline = seconds_now() + PATIENCE_SECONDS;
         !(count = server_workers(server, lane, workers)); sleep_for(0.01))
        must(seconds_now() < deadline, "a worker that died is replaced");
    kill(workers[pick((uint32_t)count)], SIGKILL);
}

static void start_players(pid_t players[PLAYERS]) {
    const char *tokens[PLAYERS];
    Request *club = open_club(PATH, WORLD_REAL);
    for (int i = 0; i < PLAYERS; i++)
        tokens[i] = token_of_new_player(club, arena_printf("p%d", i));
    close_club(club);
    close(open("replies", O_WRONLY | O_CREAT | O_TRUNC, 0600));
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = fork_bound();
        if (players[i] == 0) {
            keep_playing(i, tokens[i]);
            _exit(EXIT_SUCCESS);
        }
    }
}

/* Of each five kills, two are of the server, two of a quick worker, and one of any worker. */
void stress_server_kills(int count) {
    if (!server_is_built()) {
        puts("No kills of the server: it is not built");
        return;
    }
    shared = shared_alloc(sizeof *shared);
    pid_t players[PLAYERS];
    start_players(players);
    Server server = server_start(PATH);
    shared->port = server.port;
    for (int i = 0; i < count; i++) {
        must_all_play_on();
        sleep_for(0.1 * pick(1000) / 1000);
        if (i % 5 % 2)
            server = kill_and_restart(server);
        else
            kill_a_worker(server, i % 5 == 4 ? "" : "quick");
    }
    must_all_play_on();
    shared->over = true;
    for (int i = 0, status = 0; i < PLAYERS; i++)
        must(waitpid(players[i], &status, 0) > 0 && status == 0, "playing through /api");
    server_stop(server);
    int shown = must_have_all_that_was_shown(PATH);
    must_be_sound(PATH);
    printf("%d kills of the server or a worker cut %d requests short: all %d replies that were "
           "shown are kept, and the check is clean\n",
           count, shared->cut_short, shown);
}
