/* Event streams. An event carries only a pulse: a browser that sees a new one asks for its page
 * again, so a stream can give nothing away, and one that was broken has missed nothing. */
#pragma once

#include <microhttpd.h>

#include "mastermind/base/common.h"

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
