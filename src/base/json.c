/* Making and reading jansson values. They live in the arena, so nothing counts references. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "mastermind/text.h"

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    return string ? string : json_null();
}

json_t *json_unless_zero(int64_t number) {
    return number ? json_integer(number) : json_null();
}

json_t *json_moment(Millis moment) {
    return json_string(calendar_moment_text(moment));
}

json_t *json_rounded(double number, int decimals) {
    double scale = pow(10, decimals);
    return json_real(round(number * scale) / scale);
}

const char *json_line(const json_t *value) {
    return json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

const char *json_for_people(const json_t *value) {
    return json_dumps(value, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
}

/* jansson's own texts are in English, and speak of its flags and its parser. */
static const char *json_fault_in_words(const json_error_t *fault) {
    switch (json_error_code(fault)) {
    case json_error_invalid_utf8: return _("it is not UTF-8");
    case json_error_premature_end_of_input: return _("it ends too soon");
    case json_error_end_of_input_expected: return _("more follows the object");
    case json_error_null_character:
    case json_error_null_byte_in_key: return _("a string has the character \\u0000");
    case json_error_duplicate_key: return _("a field comes twice");
    case json_error_numeric_overflow: return _("a number is too large");
    case json_error_stack_overflow: return _("it is nested too deeply");
    default: return _("it is not written as JSON is");
    }
}

const json_t *json_read_object(const char *text, const char **cause) {
    json_error_t fault;
    const json_t *json = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (json_is_object(json))
        return json;
    *cause = json ? _("This JSON is not an object, in { and }.")
                  : arena_printf(_("This JSON cannot be read near column %d: %s."),
                                 MAX(fault.column, 1), json_fault_in_words(&fault));
    return NULL;
}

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
