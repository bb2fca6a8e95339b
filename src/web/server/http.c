/* HTTP, by libmicrohttpd: reading each request within its limits, handing it to a worker, and
 * sending the reply. */
#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>
#include <zlib.h>

#include "web/server/server.h"

/* ---- TLS ---- */

enum { PEM_SIZE_MAX = 256 * 1024 };

/* A certificate or a key, in the arena. */
static const char *tls_read_pem(const char *path, Error *error) {
    FILE *file = fopen(path, "re");
    if (!file)
        return REFUSE_NULL(error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    char *text = arena_alloc(PEM_SIZE_MAX + 1);
    if (!fread(text, 1, PEM_SIZE_MAX, file) || !strstr(text, "-----BEGIN "))
        error_set(error, ERR_BAD_FILE, _("%s is not a PEM file."), path);
    fclose(file);
    return text;
}

/* ---- Uploads ---- */

enum { UPLOAD_FILE_MAX = 2 * 1024 * 1024, UPLOAD_BODY_MAX = UPLOAD_FILE_MAX * 3 / 2 };

typedef struct {
    const char *name;
    Capture value;
} Part;

typedef struct {
    Part parts[FORM_FIELDS_MAX];
    size_t count;
} Parts;

/* The API takes one only from someone who shows a token. */
static bool uploads_are_taken_at(const char *target, bool has_token) {
    const char *path = arena_copy_bytes(target, strcspn(target, "?"));
    return strcmp(path, "/teacher/class") == 0 || (has_token && strcmp(path, "/api") == 0);
}

/* A part may come in several pieces. */
static enum MHD_Result take_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *file_name, const char *type, const char *encoding,
                                  const char *bytes, uint64_t offset, size_t size) {
    (void)kind, (void)type, (void)encoding;
    Parts *parts = context;
    if (!size)
        return MHD_YES;
    if (!offset || !parts->count) {
        if (!name || parts->count == COUNT(parts->parts))
            return MHD_NO;
        parts->parts[parts->count].name = arena_copy(name);
        FILE *value = capture_begin(&parts->parts[parts->count++].value);
        if (!file_name && strcmp(name, "upload") ==
                              0) /* What is pasted is UTF-8, whatever is chosen for files. */
            fputs(UTF8_BYTE_ORDER_MARK, value);
    }
    fwrite(bytes, 1, size, parts->parts[parts->count - 1].value.stream);
    return MHD_YES;
}

/* Makes of a multipart body the usual kind of form, in which the field `upload` is in base64. NULL
 * if it is malformed. */
static const char *uploads_as_form(struct MHD_Connection *connection, const char *body,
                                   size_t size) {
    enum { BUFFER_SIZE = 32 * 1024 };
    Parts parts = {0};
    struct MHD_PostProcessor *processor =
        MHD_create_post_processor(connection, BUFFER_SIZE, take_piece, &parts);
    if (!processor)
        return NULL;
    bool is_whole = MHD_post_process(processor, body, size) == MHD_YES;
    is_whole &= MHD_destroy_post_processor(processor) == MHD_YES;
    Words fields = {0};
    for (Part *part = parts.parts; part < parts.parts + parts.count; part++) {
        const char *value = capture_end(&part->value);
        bool is_file = strcmp(part->name, "upload") == 0;
        words_add(&fields,
                  arena_printf("%s=%s", url_encode(part->name),
                               is_file ? url_encode_upload((Bytes){value, part->value.size})
                                       : url_encode(value)));
    }
    return is_whole ? keywords_joined((Keywords){fields.items, fields.count}, "&") : NULL;
}

/* ---- Replies ---- */

typedef struct {
    unsigned status;
    struct MHD_Response *response;
} Reply;

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src "        \
    "'self'; manifest-src 'self'; "                                                                \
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

/* A small body gains nothing, and a picture is compressed already. Pages are many, so they are done
 * in haste. */
static Reply of_body(unsigned status, const char *type, const char *caching, Bytes body,
                     bool takes_gzip) {
    enum { WORTH_COMPRESSING = 1024, GZIP_WINDOW_BITS = 15 + 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = (Bytef *)body.bytes, .avail_in = (uInt)body.size};
    bool compresses =
        takes_gzip && body.size >= WORTH_COMPRESSING && strcmp(type, "image/png") != 0 &&
        deflateInit2(&stream, strstr(type, "html") ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION,
                     Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    if (compresses) {
        stream.avail_out = (uInt)deflateBound(&stream, body.size);
        body.bytes = (const char *)(stream.next_out = arena_alloc(stream.avail_out));
        deflate(&stream, Z_FINISH);
        body.size = stream.total_out;
        deflateEnd(&stream);
    }
    Reply reply = guarded(
        status,
        MHD_create_response_from_buffer(body.size, (void *)body.bytes, MHD_RESPMEM_MUST_COPY), type,
        caching);
    with_header(reply, "Vary", "Accept-Encoding");
    return with_header(reply, "Content-Encoding", compresses ? "gzip" : "");
}

static Reply reply_from_worker(const char *const answer[], bool takes_gzip) {
    const char *file = answer[OUT_FILE_NAME];
    Bytes body = *file ? url_decode_upload(answer[OUT_BODY], &(Error){0})
                       : (Bytes){answer[OUT_BODY], strlen(answer[OUT_BODY])};
    Reply reply = of_body((unsigned)strtol(answer[OUT_STATUS], NULL, 10), answer[OUT_TYPE],
                          "no-store", body, takes_gzip);
    with_header(reply, "Content-Disposition",
                *file ? arena_printf("attachment; filename=\"%s\"", file) : "");
    with_header(reply, "Location", answer[OUT_LOCATION]);
    with_header(reply, "Set-Cookie", answer[OUT_COOKIE]);
    with_header(reply, "Set-Cookie", answer[OUT_OLD_COOKIE]);
    with_header(reply, "Set-Cookie", answer[OUT_LANGUAGE_COOKIE]);
    return with_wait(reply, answer[OUT_RETRY_AFTER]);
}

static Reply reply_with_asset(Asset asset, bool takes_gzip) {
    return of_body(MHD_HTTP_OK, asset.type,
                   asset.is_current ? "max-age=31536000, immutable" : "no-cache",
                   (Bytes){asset.text, asset.size}, takes_gzip);
}

/* The second header asks nginx not to hold events back. */
static Reply reply_streaming(struct MHD_Response *stream) {
    return with_header(guarded(MHD_HTTP_OK, stream, "text/event-stream", "no-store"),
                       "X-Accel-Buffering", "no");
}

static Reply reply_wrong_method(void) {
    return with_header(of_text(MHD_HTTP_METHOD_NOT_ALLOWED, "", ""), "Allow", "GET, HEAD, POST");
}

/* The server's own: a line of text, or what --json would give. */
static Reply reply_refusing(const Error *error, bool as_json) {
    const char *text = as_json ? json_line(envelope_of_refusal(error)) : error->message;
    const char *type = as_json ? "application/json" : "text/plain; charset=utf-8";
    return with_wait(of_text(headers_status_of(error->code), type, arena_printf("%s\n", text)), "");
}

/* ---- Connections ---- */

enum {
    HEADERS_ROOM = 16 * 1024,   /* for all that libmicrohttpd holds of a connection */
    DISCARDED_MAX = 256 * 1024, /* of a body that is too long, so that its sender gets a reply */

    UPLOADS_AT_ONCE = 8,
    REQUESTS_OF_A_SESSION = 16,
    REQUESTS_OF_AN_ADDRESS = 1000,
    STREAMS_OF_A_SESSION = 8,
    STREAMS_OF_AN_ADDRESS = 1000, /* of those who are not logged in */
    IDLE_SECONDS = 60,
};
#define TIME_TO_SEND (10 * SECOND)
#define TLS_PRIORITIES "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"

typedef enum { AWAITING, READING, WORKING, ANSWERED } Phase;

/* A connection, and the one request that it has under way. */
typedef struct Client Client;
struct Client {
    Job job; /* first, so that a job leads to its client */
    LIST_ENTRY(Client) link;
    LIST_ENTRY(Client) working_link;
    struct MHD_Connection *connection;
    Millis deadline; /* for the rest of the request; 0 once it has all come */
    Millis last_refresh;
    Phase phase;
    char *target;
    char *body;
    size_t body_size;
    size_t body_limit;
    bool lacks_room;  /* it may bring a class list, but too many others are doing so */
    uint32_t address; /* digests, to count by */
    uint32_t session; /* 0 if it shows no token */
    Reply reply;
};

static struct {
    const ServeOptions *options;
    struct MHD_Daemon *daemon;
    LIST_HEAD(, Client) clients;
    LIST_HEAD(, Client) working;
    Millis next_sweep;
    bool winding_down;
    char *secret;
} server;

static Client *client_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void forget_request(Client *client) {
    free(client->target);
    free(client->body);
    message_free(&client->job.request);
    if (client->reply.response)
        MHD_destroy_response(client->reply.response);
    client->target = client->body = NULL;
    client->body_size = 0;
    client->body_limit = MESSAGE_BODY_MAX;
    client->lacks_room = false;
    client->reply = (Reply){0};
    client->phase = AWAITING;
}

static void on_connection(void *unused, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    (void)unused;
    Client *client = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        client = *context = memory_allocate(1, sizeof *client);
        client->connection = connection;
        client->deadline = calendar_steady_time() + TIME_TO_SEND;
        LIST_INSERT_HEAD(&server.clients, client, link);
    } else if (client) {
        forget_request(client);
        LIST_REMOVE(client, link);
        free(client);
    }
}

/* The only way to the target as it was sent: libmicrohttpd's own decoding would stop at a %00. */
static void *on_request_line(void *unused, const char *target, struct MHD_Connection *connection) {
    (void)unused;
    Client *client = client_of(connection);
    forget_request(client);
    client->target = memory_copy(target ? target : "");
    client->deadline = calendar_steady_time() + TIME_TO_SEND;
    return NULL;
}

static void on_replied(void *unused, struct MHD_Connection *connection, void **context,
                       enum MHD_RequestTerminationCode how) {
    (void)unused, (void)context, (void)how;
    Client *client = client_of(connection);
    client->deadline = calendar_steady_time() + IDLE_SECONDS * SECOND;
    if (client->phase != WORKING)
        forget_request(client);
}

typedef struct {
    const char *name;
    const char *value;
} Header;

static enum MHD_Result keep_if_named(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    Header *header = context;
    if (value && strcasecmp(name, header->name) == 0)
        header->value = value;
    return MHD_YES;
}

/* The last of that name, since a proxy may add its own after the client's. "" if there is none. */
static const char *header(const Client *client, const char *name) {
    Header found = {name, ""};
    MHD_get_connection_values(client->connection, MHD_HEADER_KIND, keep_if_named, &found);
    return found.value;
}

static const char *forwarded(const Client *client, const char *name, const char *otherwise) {
    const char *value = server.options->behind_proxy ? header(client, name) : "";
    return *value ? headers_last_item(value) : otherwise;
}

static const char *peer_address(const Client *client) {
    const struct sockaddr *address =
        MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    return listener_host_text(address);
}

/* If the proxy's word is no address, all who come that way count as one. */
static const char *network_of(const Client *client) {
    const char *network = address_network(forwarded(client, "X-Forwarded-For", ""));
    return network ? network : address_network(peer_address(client));
}

/* libmicrohttpd's own reading of cookies stops at the first that is badly formed. */
static enum MHD_Result keep_login_cookies(void *context, enum MHD_ValueKind kind, const char *name,
                                          const char *value) {
    (void)kind;
    const char **found = context;
    if (value && strcasecmp(name, "Cookie") == 0)
        *found = headers_login_cookies(*found, value);
    return MHD_YES;
}

static Reply refusal_for(const Client *client, ErrorCode code, const char *message) {
    Error error = {0};
    error_set(&error, code, "%s", message);
    if (code != ERR_STORAGE) /* That is a worker's death, which has a line of its own. */
        log_refusal(&error, network_of(client));
    return reply_refusing(&error, strncmp(client->target, "/api", strlen("/api")) == 0);
}

static Reply too_many(const Client *client) {
    return refusal_for(client, ERR_THROTTLED,
                       _("Too many requests at once. Try again in a moment."));
}

static Reply reply_to_answer(Client *client, const char *const answer[], ErrorCode failure) {
    if (failure == ERR_THROTTLED)
        return too_many(client);
    if (!answer)
        return refusal_for(
            client, failure,
            _("The server was interrupted. Look at how things stand, and try again."));
    if (!*answer[OUT_SUBSCRIPTION])
        return reply_from_worker(answer, headers_accept_gzip(header(client, "Accept-Encoding")));
    bool logged_in = *answer[OUT_ACCOUNT];
    struct MHD_Response *stream =
        server.winding_down
            ? NULL
            : streams_open(client->connection, answer[OUT_SUBSCRIPTION],
                           logged_in ? text_digest(answer[OUT_ACCOUNT]) : client->address,
                           logged_in ? STREAMS_OF_A_SESSION : STREAMS_OF_AN_ADDRESS);
    return stream ? reply_streaming(stream) : too_many(client);
}

static void finish_job(Job *job, const char *const answer[], ErrorCode failure) {
    Client *client = (Client *)job;
    LIST_REMOVE(client, working_link);
    explicit_bzero(job->request.bytes, job->request.size); /* it may hold a password */
    client->reply = reply_to_answer(client, answer, failure);
    client->phase = ANSWERED;
    MHD_resume_connection(client->connection);
}

static bool has_too_many_under_way(const Client *client) {
    size_t of_session = 0;
    size_t of_address = 0;
    for (const Client *other = LIST_FIRST(&server.working); other;
         other = LIST_NEXT(other, working_link)) {
        of_session += client->session && other->session == client->session;
        of_address += other->address == client->address;
    }
    return of_session >= REQUESTS_OF_A_SESSION || of_address >= REQUESTS_OF_AN_ADDRESS;
}

static void make_request(Client *client, const char *method) {
    const char *cookies = "";
    MHD_get_connection_values(client->connection, MHD_HEADER_KIND, keep_login_cookies,
                              (void *)&cookies);
    const char *origin = header(client, "Origin");
    bool secure = server.options->certificate ||
                  strcasecmp(forwarded(client, "X-Forwarded-Proto", ""), "https") == 0;
    const char *request[IN_COUNT] = {
        [IN_METHOD] = method,
        [IN_TARGET] = client->target,
        [IN_BODY] = client->body,
        [IN_ADDRESS] = network_of(client),
        [IN_SECURE] = secure ? "yes" : "",
        [IN_COOKIE] = cookies,
        [IN_BEARER] = headers_bearer(header(client, "Authorization")),
        [IN_HOST] = forwarded(client, "X-Forwarded-Host", header(client, "Host")),
        [IN_ORIGIN] = *origin ? origin : header(client, "Referer"),
        [IN_FETCH_SITE] = header(client, "Sec-Fetch-Site"),
        [IN_LANGUAGES] = header(client, "Accept-Language"),
        [IN_LANGUAGE_COOKIE] = MHD_lookup_connection_value(client->connection, MHD_COOKIE_KIND,
                                                           HEADERS_LANGUAGE_COOKIE),
        [IN_REQUEST_KEY] = header(client, "Idempotency-Key"),
        [IN_SERVER_SECRET] = server.secret};
    const char *token = *request[IN_BEARER] ? request[IN_BEARER] : cookies;
    client->address = request[IN_ADDRESS] ? text_digest(request[IN_ADDRESS]) : 0;
    client->session = *token ? text_digest(token) : 0;
    bool posts = strcmp(method, "POST") == 0;
    client->job = (Job){.request = message_pack(request, IN_COUNT),
                        .finish = finish_job,
                        .posts = posts,
                        .session = client->session,
                        .is_refresh = !posts && *header(client, "Mastermind-Refresh"),
                        .last_refresh = client->last_refresh};
    if (client->job.is_refresh)
        client->last_refresh = calendar_steady_time();
}

/* Few at a time may send a class list, so that they cannot fill the memory. */
static void make_room_for(Client *client, uint64_t body_size) {
    if (body_size <= client->body_limit || client->body_limit > MESSAGE_BODY_MAX ||
        client->lacks_room ||
        !uploads_are_taken_at(client->target, *headers_bearer(header(client, "Authorization"))))
        return;
    size_t under_way = 0;
    for (const Client *other = LIST_FIRST(&server.clients); other; other = LIST_NEXT(other, link))
        under_way += other->body_limit > MESSAGE_BODY_MAX;
    client->lacks_room = under_way >= UPLOADS_AT_ONCE;
    client->body_limit = client->lacks_room ? MESSAGE_BODY_MAX : UPLOAD_BODY_MAX;
}

/* Whether the body is now text, as a worker needs it. */
static bool settle_body(Client *client) {
    if (client->body && uploads_are_taken_at(client->target, false) &&
        strcasestr(header(client, "Content-Type"), "multipart/form-data")) {
        const char *form = uploads_as_form(client->connection, client->body, client->body_size);
        free(client->body);
        client->body = form ? memory_copy(form) : NULL;
        return form != NULL;
    }
    return !client->body || strlen(client->body) == client->body_size;
}

static Reply too_long(const Client *client) {
    if (client->lacks_room)
        return too_many(client);
    if (client->body_limit > MESSAGE_BODY_MAX)
        return refusal_for(
            client, ERR_TOO_LARGE,
            arena_printf(_("A class list has at most %d MB."), UPLOAD_FILE_MAX >> 20));
    return refusal_for(client, ERR_TOO_LONG,
                       arena_printf(_("A request has at most %d bytes."), MESSAGE_BODY_MAX));
}

/* The reply, if it needs no worker. */
static Reply reply_at_once(Client *client, const char *method) {
    bool reads = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    if (!reads && strcmp(method, "POST") != 0)
        return reply_wrong_method();
    if (client->body_size > client->body_limit)
        return too_long(client);
    if (!settle_body(client))
        return refusal_for(
            client, ERR_USAGE,
            _("The address or the form is not written as a browser would write it."));
    Asset asset = asset_at(client->target);
    if (reads && asset.text)
        return reply_with_asset(asset, headers_accept_gzip(header(client, "Accept-Encoding")));
    make_request(client, method);
    return server.winding_down || has_too_many_under_way(client) ? too_many(client) : (Reply){0};
}

static bool take_body(Client *client, const char *bytes, size_t size) {
    size_t before = client->body_size;
    client->body_size += size;
    make_room_for(client, client->body_size);
    if (client->body_size <= client->body_limit) {
        client->body = memory_reallocate(client->body, client->body_size + 1, 1);
        *(char *)mempcpy(client->body + before, bytes, size) = '\0';
    }
    return client->body_size <= MAX(client->body_limit, DISCARDED_MAX);
}

static enum MHD_Result send_reply(Client *client) {
    client->deadline = 0;
    enum MHD_Result result =
        MHD_queue_response(client->connection, client->reply.status, client->reply.response);
    MHD_destroy_response(client->reply.response);
    client->reply = (Reply){0};
    return result;
}

/* Called when the headers have come, for each piece of the body, when all has come, and again when
 * a worker has answered. */
static enum MHD_Result on_request(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **context) {
    (void)unused, (void)path, (void)version, (void)context;
    Client *client = client_of(connection);
    if (client->phase == AWAITING) {
        client->phase = READING;
        uint64_t body_size = strtoull(header(client, "Content-Length"), NULL, 10);
        make_room_for(client, body_size);
        if (body_size <= MAX(client->body_limit, DISCARDED_MAX))
            return MHD_YES;
        client->reply = too_long(client);
        return send_reply(client);
    }
    if (*upload_size) {
        bool taken = take_body(client, upload, *upload_size);
        *upload_size = 0;
        return taken ? MHD_YES : MHD_NO;
    }
    if (client->phase == READING)
        client->reply = reply_at_once(client, method);
    if (client->reply.response)
        return send_reply(client);
    if (client->phase != READING)
        return MHD_NO;
    client->phase = WORKING;
    client->deadline = 0;
    LIST_INSERT_HEAD(&server.working, client, working_link);
    MHD_suspend_connection(connection);
    pool_submit(&client->job, LANE_QUICK);
    return MHD_YES;
}

bool connections_start(const ServeOptions *options, int listener, unsigned most, Error *error) {
    server.options = options;
    server.secret = memory_copy(url_random_key());
    unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME;
    struct MHD_OptionItem tls[4] = {{MHD_OPTION_END, 0, NULL}};
    if (options->certificate) {
        flags |= MHD_USE_TLS;
        tls[0] = (struct MHD_OptionItem){MHD_OPTION_HTTPS_MEM_CERT, 0,
                                         (void *)tls_read_pem(options->certificate, error)};
        tls[1] = (struct MHD_OptionItem){MHD_OPTION_HTTPS_MEM_KEY, 0,
                                         (void *)tls_read_pem(options->key, error)};
        tls[2] = (struct MHD_OptionItem){MHD_OPTION_HTTPS_PRIORITIES, 0, TLS_PRIORITIES};
    }
    if (failed(error))
        return false;
    unsigned of_an_address = options->behind_proxy ? 0 : CONNECTIONS_OF_AN_ADDRESS;
    server.daemon = MHD_start_daemon(
        flags, 0, NULL, NULL, on_request, NULL, MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, most, MHD_OPTION_PER_IP_CONNECTION_LIMIT, of_an_address,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADERS_ROOM, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_NOTIFY_CONNECTION, on_connection, NULL,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, NULL, MHD_OPTION_NOTIFY_COMPLETED, on_replied,
        NULL, MHD_OPTION_ARRAY, tls, MHD_OPTION_END);
    if (!server.daemon && options->certificate)
        return REFUSE(error, ERR_BAD_FILE, _("%s and %s are not a certificate and its key."),
                      options->certificate, options->key);
    return server.daemon || REFUSE(error, ERR_STORAGE, _("Cannot listen at %s: %s."),
                                   options->listen, strerror(errno));
}

int connections_descriptor(void) {
    return MHD_get_daemon_info(server.daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
}

/* libmicrohttpd's own time-out covers only silence, so a request that trickles in would pass it. */
static void cut_off_the_slow(Millis now) {
    for (Client *client = LIST_FIRST(&server.clients); client; client = LIST_NEXT(client, link))
        if (client->deadline && client->deadline <= now)
            shutdown(MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                         ->connect_fd,
                     SHUT_RDWR);
}

Millis connections_work(void) {
    MHD_run(server.daemon);
    Millis now = calendar_steady_time();
    if (now >= server.next_sweep) {
        server.next_sweep = now + SECOND;
        cut_off_the_slow(now);
    }
    Millis next = LIST_EMPTY(&server.clients) ? INT64_MAX : server.next_sweep;
    MHD_UNSIGNED_LONG_LONG wait = 0;
    if (MHD_get_timeout(server.daemon, &wait) == MHD_YES)
        next = MIN(next, now + (Millis)MIN(wait, (MHD_UNSIGNED_LONG_LONG)MINUTE));
    return next;
}

void connections_wind_down(void) {
    server.winding_down = true;
}

void connections_stop(void) {
    MHD_run(server.daemon); /* to stop with a connection still suspended would abort */
    MHD_stop_daemon(server.daemon);
    free(server.secret);
}
