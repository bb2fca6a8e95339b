#include "mastermind/base/json.h"

#include <math.h>

#include "mastermind/base/calendar.h"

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
