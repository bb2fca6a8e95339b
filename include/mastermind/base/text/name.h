/* Players' names: which are allowed, and when two are the same. */
#pragma once

#include "mastermind/base/error.h"

enum {
    NAME_LENGTH_MAX = 64, /* characters, once composed */
    NAME_SIZE = 1024,     /* bytes that hold any allowed name, however it is decomposed */
};

/* Refuses with ERR_BAD_NAME, saying what is wrong. */
bool name_check(const char *name, Error *error);

/* What no two accounts share: Núria and NÚRIA, O'Neill and O’Neill have one key. It is stored, and
 * so are the keys for looks and order: to change one takes a migration. */
const char *name_key(const char *name);

/* The same, and also for Turkish letter case, where I is the capital of ı, and İ of i. */
const char *name_case_key(const char *name);

/* Equal for names that differ only by letters of other alphabets that look like Latin ones. */
const char *name_look_key(const char *name);

/* Its bytes are in alphabetical order: Álvaro, Ben, Èric, Łucja, Øystein, Zoe. */
const char *name_order_key(const char *name);

/* The first letter in the name that passes for a Latin one, or 0. */
int32_t name_lookalike_letter(const char *name);
