/* The fields of JSON objects. Readers take a NULL object, and give NULL, 0 or false for null. */
#pragma once

#include "mastermind/base/json.h"

/* A reply has all of its fields, null or not. So to ask an object for one that it lacks is a slip
 * in the program: these complain of it on standard error, where it fails the tests. */
json_t *field(const json_t *object, const char *key);
const char *field_text(const json_t *object, const char *key);
int64_t field_int(const json_t *object, const char *key);
double field_real(const json_t *object, const char *key);
bool field_bool(const json_t *object, const char *key);

/* Whether the field is this string. */
bool field_is(const json_t *object, const char *key, const char *text);

/* For input, and for code that takes replies of several shapes: NULL if it is missing or null. */
json_t *field_if_any(const json_t *object, const char *key);

/* Sets a field, to null if `value` is NULL. Returns the object, which may be NULL. */
json_t *field_set(json_t *object, const char *key, json_t *value);

/* {"key": value}, or NULL if the value is NULL. */
json_t *field_wrap(const char *key, json_t *value);
