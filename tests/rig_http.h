/* Just enough of an HTTP client to talk to our own server, on loopback. Every call blocks. */
#pragma once

#include "rig.h"

/* A connection that is opened when it is needed, and kept. Set any field but the last. */
typedef struct {
    int port;
    const char *token; /* NULL for a visitor */
    uint8_t machine;   /* it comes from 127.0.0.1 plus this */
    bool refreshes;    /* its requests say that a page made them by itself */
    bool takes_gzip;   /* so that a body is only good for its size */
    int socket;        /* 0 while there is none */
} Link;

typedef struct {
    int status;       /* 0 unless the whole answer came */
    const char *body; /* in the arena */
    size_t size;      /* with the headers */
} Answer;

Answer http_get(Link *link, const char *target);

Answer http_post(Link *link, const char *target, const char *form);

/* Posts a command to /api. `line` is the one that it reads, or NULL. */
Answer http_command(Link *link, const char *command, const char *line);

void http_close(Link *link);

typedef struct {
    Link link;
    char unread[512];
    char latest[128]; /* the data of the latest event */
} EventStream;

/* Returns once the first event has come. */
void http_follow(EventStream *stream, const char *target);

/* Waits for an event, and takes all that have come. A stream that ends fails the run. */
void http_await_event(EventStream *stream);

/* What lies between `before` and the next `after`, or NULL. Moves `*text` past it. */
const char *text_between(const char **text, const char *before, const char *after);
