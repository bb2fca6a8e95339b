#include "rig_server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/session.h"

bool server_is_built(void) {
    return access(arena_printf("%s-serve", program), X_OK) == 0;
}

Server server_start(const char *path) {
    int ends[2];
    must(pipe2(ends, O_CLOEXEC) == 0, "making a pipe");
    pid_t process = fork_bound();
    if (process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        /* The log would bury the figures. A run that fails leaves it in the scratch folder. */
        dup2(open("server.log", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), STDERR_FILENO);
        _exit(execl(program, program, "--db", path, "--json", "serve", "--listen", "127.0.0.1:0",
                    NULL));
    }
    close(ends[1]);
    char line[512] = "";
    must(read(ends[0], line, sizeof line - 1) > 0, "starting the server");
    close(ends[0]);
    const char *url = json_string_value(field_if_any(json_loads(line, 0, NULL), "url"));
    must(url, line);
    return (Server){process, (int)strtol(strrchr(url, ':') + 1, NULL, 10)};
}

void server_stop(Server server) {
    int status = 0;
    kill(server.process, SIGTERM);
    must(waitpid(server.process, &status, 0) == server.process && status == 0,
         "the server ends cleanly");
}

/* A worker's lane is its first argument. One that is starting or dying has none. */
static bool is_in_lane(pid_t worker, const char *lane) {
    const char *words = process_file(worker, "cmdline");
    return strcmp(words, "mastermind-serve") == 0 &&
           (!*lane || strcmp(words + strlen(words) + 1, lane) == 0);
}

size_t server_workers(Server server, const char *lane, pid_t workers[WORKERS_MAX]) {
    char *rest = process_file(server.process, arena_printf("task/%d/children", server.process));
    size_t count = 0;
    for (pid_t child = 0; count < WORKERS_MAX && (child = (pid_t)strtol(rest, &rest, 10)) > 0;)
        if (is_in_lane(child, lane))
            workers[count++] = child;
    return count;
}

const char *token_of_new_player(Request *club, const char *name) {
    must(club_register(club, (NewAccount){.name = name, .password = ""}), "register");
    const char *token = club_token_issue(club, false).token;
    must(token, "issuing a token");
    return token;
}
