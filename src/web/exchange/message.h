/* What the server and a worker say to each other: an inquiry, and then its answer. Each is a fixed
 * number of strings, "" for one that does not apply. */
#pragma once

#include "mastermind/base/common.h"

/* Slow work has workers of its own, so that it never holds up a guess. */
typedef enum { LANE_QUICK, LANE_PASSWORD, LANE_SOLVER, LANE_PULSE, LANE_COUNT } Lane;

extern const char *const LANE_NAMES[LANE_COUNT];

/* A worker has its socket here. */
enum { MESSAGE_SOCKET = 3 };

typedef enum {
    IN_METHOD, /* for LANE_PULSE: not empty to have the pulses even if none has changed */
    IN_TARGET, /* the path and the query, as they were sent */
    IN_BODY,   /* for LANE_PULSE: subscriptions, one a line */
    IN_ADDRESS,
    IN_SECURE, /* not empty under TLS, ours or a proxy's */
    IN_COOKIE, /* the cookies that may be logins, as headers_login_cookies gives them */
    IN_BEARER,
    IN_HOST,
    IN_ORIGIN, /* or failing that the referrer */
    IN_FETCH_SITE,
    IN_LANGUAGES,
    IN_REQUEST_KEY,
    IN_SERVER_SECRET, /* drawn when the server started, and kept only in its memory */
    IN_COUNT
} InquiryField;

typedef enum {
    OUT_STATUS,
    OUT_TYPE,
    OUT_BODY, /* for LANE_PULSE: a line for each subscription, or nothing if none has changed */
    OUT_LOCATION,
    OUT_COOKIE,       /* the whole of a Set-Cookie header */
    OUT_OLD_COOKIE,   /* and of a second, which removes one */
    OUT_RETRY_AFTER,  /* in seconds */
    OUT_SUBSCRIPTION, /* the reply is an event stream of this; OUT_ACCOUNT is its session's id */
    /* If the first is set there is no reply yet: the inquiry is to be put to that lane, in that
     * account's turn, and not before so many milliseconds. */
    OUT_LANE,
    OUT_ACCOUNT,
    OUT_DELAY,
    OUT_COUNT
} AnswerField;

/* The most that a request's body may have, unless it brings a class list. */
enum { MESSAGE_BODY_MAX = 16 * 1024 };

/* On the heap: its size, and then each string with its NUL. */
typedef struct {
    char *bytes;
    size_t size;
    size_t room;
} Message;

/* NULL stands for "". */
Message message_pack(const char *const strings[], size_t count);

/* Points the strings into a message that is whole. Any that it lacks are "". */
void message_unpack(const Message *message, const char *strings[], size_t count);

typedef enum { TRANSFER_WHOLE, TRANSFER_PARTIAL, TRANSFER_BROKEN } Transfer;

/* Each moves what one call on the socket will take or give. `sent` counts up from 0. */
Transfer message_send(int socket, const Message *message, size_t *sent);
Transfer message_receive(int socket, Message *message);

void message_free(Message *message);
