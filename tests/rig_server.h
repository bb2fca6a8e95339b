/* A `mastermind serve` of our own, on a free port of loopback. */
#pragma once

#include "rig.h"

enum { WORKERS_MAX = 32 };

typedef struct {
    pid_t process;
    int port;
} Server;

/* False where the libraries for HTTP were missing. */
bool server_is_built(void);

/* Returns once it listens. It ends with its caller, if not before. */
Server server_start(const char *path);

/* It must end cleanly. */
void server_stop(Server server);

/* Lists the workers of a lane, or with "" all of them, and returns how many there are. */
size_t server_workers(Server server, const char *lane, pid_t workers[WORKERS_MAX]);

/* Registers a player with no password, and gives a token for them without the cost of a login. */
const char *token_of_new_player(Request *club, const char *name);
