/* The club in a browser. One process holds the connections and never waits for anything but them.
 * Workers, each a process with a store like any shell, run the commands and draw the pages. */
#pragma once

#include "mastermind/session.h"

typedef struct {
    const char *database;
    const char *listen;
    const char *certificate; /* with `key`, or neither */
    const char *key;
    const char *backups;  /* the folder, or NULL */
    const char *language; /* the club's */
    bool behind_proxy;
    bool json;
    const char *lane; /* if this process is a worker; or "backup", if it is to make one */
} ServeOptions;

/* Any error is left with the caller, for serve_run to report. */
ServeOptions serve_read_arguments(const Caller *caller, int argc, char **argv);

/* Serves until SIGTERM or Ctrl-C, or as a worker until the server has gone. Returns the exit
 * status. */
int serve_run(const Caller *caller, const ServeOptions *options);
