/* The listening socket, and telling people where it is. */
#pragma once

#include <sys/socket.h>

#include "mastermind/commands/words/words.h"
#include "mastermind/web/serve.h"

/* At HOST:PORT, where an IPv6 host stands in brackets and port 0 is any that is free. -1 on
 * failure. */
int listener_open(const char *place, Error *error);

typedef struct {
    const char *own;    /* the URL on this machine */
    const char *chosen; /* the club's `address`, if that is set */
    Words outward;      /* those that others can open */
    bool is_loopback;
} Places;

Places listener_places(int listener, const ServeOptions *options);
/* Prints them, and the link for a first teacher unless the key is NULL. */
void listener_announce(Places places, const char *teacher_key, const ServeOptions *options);

/* In digits, in the arena. */
const char *listener_host_text(const struct sockaddr *address);
