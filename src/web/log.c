/* The server's log, which all of its processes write to. Nothing here is given a request's path or
 * body, since those may hold a link's key, a password or a secret. */
#include <stdio.h>
#include <time.h>

#include "web/exchange.h"

void log_event(const char *event, json_t *fields) {
    const char *line = text_listing(calendar_moment_text(time(NULL) * SECOND), " ", event);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (fields, key, value) {
        if (!json_is_null(value))
            line = arena_printf("%s %s=%s", line, key, json_line(value));
    }
    error_print_notice(line);
}

void log_refusal(const Error *error, const char *address) {
    ErrorCode code = error->code;
    if (code == ERR_THROTTLED || code == ERR_TOO_LONG || code == ERR_TOO_LARGE ||
        code == ERR_STORAGE)
        log_event(code == ERR_STORAGE ? "storage error" : "refused by a limit",
                  json_pack("{s:s?, s:s, s:s}", "address", address && *address ? address : NULL,
                            "error", error_name(code), "message", error->message));
}
