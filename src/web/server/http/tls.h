/* The files for TLS. */
#pragma once

#include "mastermind/base/error.h"

/* A certificate or a key, in the arena. */
const char *tls_read_pem(const char *path, Error *error);
