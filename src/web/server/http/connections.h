/* HTTP: reading each request within its limits, handing it to a worker, and sending the reply. */
#pragma once

#include "mastermind/web/serve.h"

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
