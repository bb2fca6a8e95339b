/* Short ways to make jansson values. They live in the arena, so nothing counts references. */
#pragma once

#include <jansson.h>

#include "mastermind/base/common.h"
#include "mastermind/base/error.h"

/* Runs the next statement with `item`, a json_t *, as each element of an array in turn, and
 * `item_index` as its place. The array is evaluated once. `break` only goes on to the next element.
 */
#define FOR_EACH_JSON(item, array)                                                                 \
    for (const json_t *item##_array = (array); item##_array; item##_array = NULL)                  \
        for (size_t item##_index = 0; item##_index < json_array_size(item##_array);                \
             item##_index++)                                                                       \
            for (json_t * (item) = json_array_get(item##_array, item##_index); (item);             \
                 (item) = NULL)

/* Null for NULL. */
json_t *json_text(const char *text);

/* Null for 0: an id, or a count that does not apply. */
json_t *json_unless_zero(int64_t number);

/* An ISO 8601 string. */
json_t *json_moment(Millis moment);

json_t *json_rounded(double number, int decimals);

/* One line, without the newline. */
const char *json_line(const json_t *value);

/* Reads a text from outside, which must be one JSON object. If it is not, the result is NULL, and
 * `cause` a sentence that says why. */
const json_t *json_read_object(const char *text, const char **cause);
