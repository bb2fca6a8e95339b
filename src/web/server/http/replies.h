/* Replies as libmicrohttpd sends them, each with the headers that guard a browser. */
#pragma once

#include <microhttpd.h>

#include "mastermind/base/error.h"
#include "web/exchange/assets.h"

typedef struct {
    unsigned status;
    struct MHD_Response *response;
} Reply;

Reply reply_from_worker(const char *const answer[]);
Reply reply_with_asset(Asset asset);
Reply reply_streaming(struct MHD_Response *stream);
Reply reply_wrong_method(void);

/* The server's own: a line of text, or what --json would give. */
Reply reply_refusing(ErrorCode code, const char *message, bool as_json);
