/* What the parts of the server's process share. */
#pragma once

#include <microhttpd.h>
#include <poll.h>
#include <sys/socket.h>

#include "mastermind/serve.h"
#include "web/exchange.h"

/* ---- HTTP: reading each request within its limits, handing it to a worker, and sending the reply.
 */

enum {
    CONNECTIONS_MAX = 4000,
    /* A class shares one address, and a browser opens up to six. */
    CONNECTIONS_OF_AN_ADDRESS = 2000,
};

/* Takes over the listening socket. `most` is how many connections the process has room for. */
bool connections_start(const ServeOptions *options, int listener, unsigned most, Error *error);

/* After this, new requests are refused. */
void connections_wind_down(void);

/* No job may be under way, and no stream asleep. */
void connections_stop(void);

int connections_descriptor(void);

/* Returns when it is next needed. */
Millis connections_work(void);

/* ---- The daily backup, which is made by a process of its own so that nobody waits for it ---- */

#define BACKUP_LANE "backup"

/* Makes the folder, or refuses one that cannot be written. The rest do nothing without one. */
bool backups_prepare(const ServeOptions *options, Error *error);

/* Begins a backup if one is due, and returns when it is next needed. */
Millis backups_work(void);

/* For each child that has ended. False if it was not the backup's. */
bool backups_note_end(pid_t process, int status);
void backups_stop(void);

/* In that process. Returns the exit status. */
int backups_run(const Caller *caller, const ServeOptions *options);

/* ---- The listening socket, and telling people where it is ---- */

/* In digits, in the arena. */
const char *listener_host_text(const struct sockaddr *address);

/* ---- The workers, and the queue of requests that wait for them. Nothing here blocks. */

enum { POOL_SIZE = 8 };

typedef struct Job Job;
struct Job {
    Message request;
    /* Called once, with the answer's fields; or with NULL and the cause if there will be none. */
    void (*finish)(Job *job, const char *const answer[], ErrorCode failure);
    /* A session's posts run one at a time, as a shell's lines do: each may change the session, or
     * repeat the one before. */
    bool posts;
    uint32_t session;    /* a digest of its token, or 0 */
    bool is_refresh;     /* a page asked for it by itself, and nobody waits on a click */
    Millis last_refresh; /* the one before it. Pages that have gone longest without go first */
    /* The rest is the pool's. */
    Lane lane;
    uint32_t account; /* a digest of its name */
    Millis not_before;
    Millis give_up;
    Job *next;
};

/* Starts this program again, for that lane. A worker is given its socket; -1 is none. */
bool pool_spawn(const ServeOptions *options, const char *lane, int socket, pid_t *process);

void pool_start(const ServeOptions *options);

/* Fails every job that is not done, and waits for the workers to end. */
void pool_stop(void);

void pool_submit(Job *job, Lane lane);
size_t pool_refreshes_waiting(void);
bool pool_is_idle(void);

/* What to wait for, and then acting on what came. `pool_work` returns when it is next needed even
 * if nothing comes. */
void pool_watch(struct pollfd watched[POOL_SIZE]);
Millis pool_work(const struct pollfd watched[POOL_SIZE]);

/* ---- Event streams. An event carries only a pulse: a browser that sees a new one asks for its
 * page again, so a stream can give nothing away, and one that was broken has missed nothing. */

void streams_start(void);

/* Ends them all. */
void streams_stop(void);

/* The body of a stream, or NULL if `owner`, a digest of a session or an address, has `most`
 * already. */
struct MHD_Response *streams_open(struct MHD_Connection *connection, const char *subscription,
                                  uint32_t owner, size_t most);

/* Readable when the client of a sleeping stream has left. */
int streams_descriptor(void);

/* Returns when it is next needed. */
Millis streams_work(bool someone_left);
