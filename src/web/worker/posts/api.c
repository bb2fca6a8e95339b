#include "web/worker/posts/api.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/encoding.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/envelope.h"
#include "mastermind/commands/words/parse.h"
#include "web/worker/posts/submit.h"

enum { ROWS_MAX = 1000, KEY_SIZE_MAX = 255 };

static bool is_list_of_lines(const json_t *lines) {
    bool fits = json_is_array(lines) && json_array_size(lines) <= CALL_LINES_MAX;
    FOR_EACH_JSON (line, lines)
        fits = fits && json_is_string(line);
    return fits;
}

static void read_output_options(const Call *call) {
    parse_language(call);
    if (call->option[OPT_CSV] || call->option[OPT_EXCEL])
        error_set(call->error, ERR_USAGE, _("The API replies in JSON only."));
}

void api_read_call(const char *body, Call *call) {
    const char *cause = NULL;
    bool is_marked = strncmp(body, UTF8_BYTE_ORDER_MARK, strlen(UTF8_BYTE_ORDER_MARK)) == 0;
    const json_t *json =
        json_read_object(is_marked ? body + strlen(UTF8_BYTE_ORDER_MARK) : body, &cause);
    const char *line = json_string_value(field_if_any(json, "command"));
    const json_t *lines = field_if_any(json, "lines");
    if (!line || (lines && !is_list_of_lines(lines))) {
        error_set(call->error, ERR_USAGE,
                  _("Post a JSON object with a \"command\" and, if that reads any, a list of its "
                    "\"lines\"."));
        if (cause && *body)
            error_append(call->error, cause);
        return;
    }
    parse_line(call, line);
    read_output_options(call);
    parse_refuse_file(call);
    parse_command(call, ANYWHERE_OPTIONS);
    call_number(call, OPT_LIMIT, 1, ROWS_MAX);
    FOR_EACH_JSON (each, lines)
        call_add_line(call, json_string_value(each));
    if (call_wants_upload(call) &&
        call->line_count) { /* A JSON string is UTF-8, whatever --encoding says. */
        const char *list = arena_printf(UTF8_BYTE_ORDER_MARK "%s", call->lines[0]);
        call->upload = (Upload){list, strlen(list)};
    }
    call->confirmed = true;
}

/* A cookie counts for nothing here, so no other site's page can borrow a browser's session. */
void api_answer(Visit *visit) {
    Error *error = &visit->error;
    visit_begin(visit, visit->in[IN_BEARER]);
    Call call = call_begin(&visit->caller);
    bool is_long = strlen(visit->in[IN_BODY]) > MESSAGE_BODY_MAX;
    if (!is_long || visit->session.role == ROLE_TEACHER)
        api_read_call(visit->in[IN_BODY], &call);
    if (is_long && !call.upload.bytes)
        error_set(error, ERR_TOO_LONG, _("A request has at most %d bytes."), MESSAGE_BODY_MAX);
    const char *key = visit->in[IN_REQUEST_KEY];
    if (strlen(key) > KEY_SIZE_MAX)
        error_set(error, ERR_TOO_LONG, _("A key has at most %d bytes."), KEY_SIZE_MAX);
    json_t *reply =
        submit_call(visit, &call, (Post){.key = *key ? key : NULL, .login = LOGIN_OF_PROGRAM});
    if (visit_is_handed_on(visit))
        return;
    club_token_renew(club_quiet_request(&visit->caller), &visit->kept);
    visit_set_status(visit, error);
    visit->out[OUT_TYPE] = "application/json";
    visit->out[OUT_BODY] = arena_printf(
        "%s\n", json_line(failed(error) ? envelope_of_refusal(error) : envelope_of_reply(reply)));
}
