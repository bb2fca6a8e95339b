/* Short ways to read and write jansson values. They live in the arena, so nothing counts
 * references. Readers take NULL, and give NULL, 0 or false for what is missing or null. */
#pragma once

#include <jansson.h>

#include "mastermind/base/common.h"

/* Runs the next statement with `item`, a json_t *, as each element of an array in turn. */
#define FOR_EACH_JSON(item, array)                                                                 \
    for (size_t item##_index = 0; item##_index < json_array_size(array); item##_index++)           \
        for (json_t * (item) = json_array_get(array, item##_index); (item); (item) = NULL)

/* NULL when the field is missing or null. */
json_t *field(const json_t *object, const char *key);
const char *field_text(const json_t *object, const char *key);
int64_t field_int(const json_t *object, const char *key);
double field_real(const json_t *object, const char *key);
bool field_bool(const json_t *object, const char *key);

/* Whether the field is this string. */
bool field_is(const json_t *object, const char *key, const char *text);

/* Sets a field, to null if `value` is NULL. Returns the object, which may be NULL. */
json_t *with_field(json_t *object, const char *key, json_t *value);

/* {"key": value}, or NULL if the value is NULL. */
json_t *wrap(const char *key, json_t *value);

/* Null for NULL. */
json_t *json_text(const char *text);

/* Null for 0: an id, or a count that does not apply. */
json_t *json_unless_zero(int64_t number);

/* An ISO 8601 string. */
json_t *json_moment(Millis moment);

json_t *json_rounded(double number, int decimals);

/* One line, without the newline. */
const char *json_line(const json_t *value);
