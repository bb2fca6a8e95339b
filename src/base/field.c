#include "mastermind/base/field.h"

#include <stdio.h>
#include <string.h>

json_t *field_if_any(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

json_t *field(const json_t *object, const char *key) {
    if (json_is_object(object) && !json_object_get(object, key))
        fprintf(stderr, "mastermind: internal error: a reply has no field \"%s\"\n", key);
    return field_if_any(object, key);
}

const char *field_text(const json_t *object, const char *key) {
    return json_string_value(field(object, key));
}

int64_t field_int(const json_t *object, const char *key) {
    return json_integer_value(field(object, key));
}

double field_real(const json_t *object, const char *key) {
    return json_number_value(field(object, key));
}

bool field_bool(const json_t *object, const char *key) {
    return json_is_true(field(object, key));
}

bool field_is(const json_t *object, const char *key, const char *text) {
    const char *value = field_text(object, key);
    return value && strcmp(value, text) == 0;
}

json_t *field_set(json_t *object, const char *key, json_t *value) {
    json_object_set(object, key, value ? value : json_null());
    return object;
}

json_t *field_wrap(const char *key, json_t *value) {
    return value ? field_set(json_object(), key, value) : NULL;
}
