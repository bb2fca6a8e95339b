/* What the server and its workers both need. */
#pragma once

#include "mastermind/commands.h"
#include "mastermind/files.h"

/* ---- The style sheets, scripts and pictures of data/web, which are built into the server. */

/* Written by tools/embed.sh. */
extern const EmbeddedFile ASSET_FILES[];

/* A file's URL, in the arena. It changes with any of them, so it can be cached for good. */
const char *asset_url(const char *name);

typedef struct {
    const char *text; /* NULL if the path is no asset's */
    size_t size;
    const char *type;
    bool is_current; /* else the URL is from another version */
} Asset;

Asset asset_at(const char *path);

/* ---- What the headers of a request mean ---- */

/* The best of our languages that an Accept-Language header asks for, or NULL. */
const char *headers_language(const char *accepted);

bool headers_accept_gzip(const char *encodings);

/* Whether a browser says that another site has made the request. A program says nothing. */
bool headers_are_cross_site(const char *fetch_site, const char *origin, const char *host);

/* The cookie that has the language which someone with no account has chosen. */
#define HEADERS_LANGUAGE_COOKIE "lang-mastermind"

/* The names of login cookies start with this. */
#define HEADERS_COOKIE_PREFIX "mastermind"

/* Adds those of a Cookie header to `found`, as "NAME=TOKEN;NAME=TOKEN". Other programs on the host
 * set cookies too, in any form, so only a semicolon is trusted to end one. */
const char *headers_login_cookies(const char *found, const char *header);

/* The token of an Authorization header, or "". */
const char *headers_bearer(const char *authorization);

/* The last of a list such as X-Forwarded-For: the one that our own proxy added. In the arena. */
const char *headers_last_item(const char *list);

/* The HTTP status of a refusal. */
unsigned headers_status_of(ErrorCode code);

/* ---- What the server and a worker say to each other: a request, and then its answer. Each is a
 * fixed number of strings, "" for one that does not apply. */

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
    IN_LANGUAGE_COOKIE,
    IN_REQUEST_KEY,
    IN_SERVER_SECRET, /* drawn when the server started, and kept only in its memory */
    IN_COUNT
} RequestField;

typedef enum {
    OUT_STATUS,
    OUT_TYPE,
    OUT_BODY, /* for LANE_PULSE: a line for each subscription, or nothing if none has changed */
    OUT_FILE_NAME, /* if it is set, the body is that file, as url_encode_upload gives it */
    OUT_LOCATION,
    OUT_COOKIE,     /* the whole of a Set-Cookie header */
    OUT_OLD_COOKIE, /* and of a second, which removes one */
    OUT_LANGUAGE_COOKIE,
    OUT_RETRY_AFTER,  /* in seconds */
    OUT_SUBSCRIPTION, /* the reply is an event stream of this; OUT_ACCOUNT is its session's id */
    /* If the first is set there is no reply yet: the request is to be put to that lane, in that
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

/* ---- The server's log ---- */

/* Writes one line to standard error: the time, the event, and each field of the object that is not
 * null, as KEY=JSON. So a user's text is quoted, and stays on its line. */
void log_event(const char *event, json_t *fields);

/* Logs a refusal by a limit or a storage error, and no other. */
void log_refusal(const Error *error, const char *address);

/* ---- Paths, queries and forms, as browsers encode them. Strings live in the arena. */

/* The fields of a query or of a form, in order. A name may come more than once. */
typedef struct {
    Words names;
    Words values;
} Form;

enum { FORM_FIELDS_MAX = 100 };

/* These two refuse a bad escape, and text that is not clean: a NUL could hide what follows it. */
const char *url_decode_path(const char *path, Error *error);
Form url_decode_form(const char *text, Error *error);

/* The first value with that name. NULL if there is none, or it is empty. */
const char *form_value(Form form, const char *name);

/* What was picked in the field `choice`; or if that is empty, the fields whose names start with
 * `part`, joined. */
const char *form_choice(Form form);

/* A file as the value of a field. */
const char *url_encode_upload(Bytes upload);
Bytes url_decode_upload(const char *text, Error *error);
/* A link that holds the file itself. */
const char *url_with_data(const char *type, Bytes file);
/* A text that nobody can guess, and that needs no escapes. */
const char *url_random_key(void);

/* Adds a field to the URL's query, unless the value is NULL. */
const char *url_with(const char *url, const char *name, const char *value);

/* A path as a browser would send it, which can lead nowhere but here. */
const char *url_of_path(const char *path);

/* Whether a host, with or without its port, is a machine's name for itself. */
bool url_is_this_machine(const char *host);
