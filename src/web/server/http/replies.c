#include "web/server/http/replies.h"

#include <stdlib.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/commands/envelope.h"
#include "web/exchange/headers.h"
#include "web/exchange/message.h"

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src "        \
    "'self'; "                                                                                     \
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

static Reply with_header(Reply reply, const char *name, const char *value) {
    if (*value)
        MHD_add_response_header(reply.response, name, value);
    return reply;
}

/* Pages are private, and may show a sealed game to the one who played it. */
static Reply guarded(unsigned status, struct MHD_Response *response, const char *type,
                     const char *caching) {
    const char *const headers[][2] = {
        {"Content-Type", type},
        {"Cache-Control", caching},
        {"Content-Security-Policy", POLICY},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"WWW-Authenticate", status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : ""}};
    Reply reply = {status, response};
    for (size_t i = 0; i < COUNT(headers); i++)
        with_header(reply, headers[i][0], headers[i][1]);
    return reply;
}

static Reply of_text(unsigned status, const char *type, const char *text) {
    return guarded(
        status, MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY),
        type, "no-store");
}

/* A queue that is full has no known end, but is worth trying again in a second. */
static Reply with_wait(Reply reply, const char *seconds) {
    return reply.status == MHD_HTTP_TOO_MANY_REQUESTS
               ? with_header(reply, "Retry-After", *seconds ? seconds : "1")
               : reply;
}

Reply reply_from_worker(const char *const answer[]) {
    Reply reply =
        of_text((unsigned)strtol(answer[OUT_STATUS], NULL, 10), answer[OUT_TYPE], answer[OUT_BODY]);
    with_header(reply, "Location", answer[OUT_LOCATION]);
    with_header(reply, "Set-Cookie", answer[OUT_COOKIE]);
    with_header(reply, "Set-Cookie", answer[OUT_OLD_COOKIE]);
    return with_wait(reply, answer[OUT_RETRY_AFTER]);
}

Reply reply_with_asset(Asset asset) {
    return guarded(MHD_HTTP_OK,
                   MHD_create_response_from_buffer(strlen(asset.text), (void *)asset.text,
                                                   MHD_RESPMEM_PERSISTENT),
                   asset.type, asset.is_current ? "max-age=31536000, immutable" : "no-cache");
}

/* The second header asks nginx not to hold events back. */
Reply reply_streaming(struct MHD_Response *stream) {
    return with_header(guarded(MHD_HTTP_OK, stream, "text/event-stream", "no-store"),
                       "X-Accel-Buffering", "no");
}

Reply reply_wrong_method(void) {
    return with_header(of_text(MHD_HTTP_METHOD_NOT_ALLOWED, "", ""), "Allow", "GET, HEAD, POST");
}

Reply reply_refusing(ErrorCode code, const char *message, bool as_json) {
    Error error = {0};
    error_set(&error, code, "%s", message);
    const char *text = as_json ? json_line(envelope_of_refusal(&error)) : message;
    const char *type = as_json ? "application/json" : "text/plain; charset=utf-8";
    return with_wait(of_text(headers_status_of(code), type, arena_printf("%s\n", text)), "");
}
