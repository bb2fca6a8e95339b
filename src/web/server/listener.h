/* The listening socket, and telling people where it is. */
#pragma once

#include <sys/socket.h>

#include "mastermind/web/serve.h"

/* At HOST:PORT, where an IPv6 host stands in brackets and port 0 is any that is free. -1 on
 * failure. */
int listener_open(const char *place, Error *error);

/* Prints the URL, and then how others get in. */
void listener_announce(int listener, const ServeOptions *options);

/* In digits, in the arena. */
const char *listener_host_text(const struct sockaddr *address);
