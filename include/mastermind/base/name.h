/* Players' names: which are allowed, and when two are the same. */
#pragma once

#include "mastermind/base/error.h"

enum {
    NAME_LENGTH_MAX = 32, /* characters, once composed */
    NAME_SIZE = 512,      /* bytes that hold any allowed name, however it is decomposed */
};

/* Refuses with ERR_BAD_NAME, saying what is wrong. */
bool name_check(const char *name, Error *error);

/* What names are compared by: Núria and NÚRIA, O'Neill and O’Neill have one key. */
const char *name_key(const char *name);
