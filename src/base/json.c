#include "mastermind/base/json.h"

#include <math.h>
#include <string.h>

#include "mastermind/base/calendar.h"

json_t *field(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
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

json_t *with_field(json_t *object, const char *key, json_t *value) {
    json_object_set(object, key, value ? value : json_null());
    return object;
}

json_t *wrap(const char *key, json_t *value) {
    return value ? with_field(json_object(), key, value) : NULL;
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    return string ? string : json_null();
}

json_t *json_unless_zero(int64_t number) {
    return number ? json_integer(number) : json_null();
}

json_t *json_moment(Millis moment) {
    return json_string(moment_text(moment));
}

json_t *json_rounded(double number, int decimals) {
    double scale = pow(10, decimals);
    return json_real(round(number * scale) / scale);
}

const char *json_line(const json_t *value) {
    return json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}
