#include "web/worker/posts/api.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/envelope.h"
#include "mastermind/commands/remote.h"
#include "mastermind/commands/words/parse.h"
#include "web/exchange/headers.h"

enum { ROWS_MAX = 1000 };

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
    const json_t *json = json_loads(body, JSON_REJECT_DUPLICATES, NULL);
    const char *line = json_string_value(field_if_any(json, "command"));
    const json_t *lines = field_if_any(json, "lines");
    if (!line || (lines && !is_list_of_lines(lines))) {
        error_set(call->error, ERR_USAGE,
                  _("Post a JSON object with a \"command\" and, if that reads any, a list of its "
                    "\"lines\"."));
        return;
    }
    parse_line(call, line);
    read_output_options(call);
    parse_refuse_file(call);
    parse_command(call, ANYWHERE_OPTIONS);
    call_number(call, OPT_LIMIT, 1, ROWS_MAX);
    FOR_EACH_JSON (each, lines)
        call_add_line(call, json_string_value(each));
    if (call_wants_upload(call) && call->line_count)
        call->upload = (Upload){call->lines[0], strlen(call->lines[0])};
    call->confirmed = true;
}

/* A cookie counts for nothing here, so no other site's page can borrow a browser's session. */
void api_answer(Visit *visit) {
    Error *error = &visit->error;
    const char *token = visit->in[IN_BEARER];
    visit_begin(visit, token);
    Call call = call_begin(&visit->caller);
    api_read_call(visit->in[IN_BODY], &call);
    if (*token && !visit->kept.id && call.command && !(call.command->flags & LOGS_IN))
        error_set(error, ERR_LOGIN_REQUIRED, _("That token has ended. Log in again."));
    json_t *reply = visit_run(visit, &call);
    const char *new_token =
        visit_is_handed_on(visit) ? NULL : remote_settle(&call, &visit->kept, false);
    if (new_token)
        field_set(reply, "token", json_string(new_token));
    visit->out[OUT_STATUS] = arena_printf("%u", headers_status_of(error->code));
    visit->out[OUT_TYPE] = "application/json";
    visit->out[OUT_BODY] = arena_printf(
        "%s\n", json_line(failed(error) ? envelope_of_refusal(error) : envelope_of_reply(reply)));
}
