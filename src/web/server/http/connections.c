#include "web/server/http/connections.h"

#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

#include "mastermind/base/address.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "web/exchange/headers.h"
#include "web/exchange/url.h"
#include "web/server/http/replies.h"
#include "web/server/http/tls.h"
#include "web/server/http/uploads.h"
#include "web/server/listener.h"
#include "web/server/pool.h"
#include "web/server/streams.h"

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
    message_free(&client->job.inquiry);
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
    return reply_refusing(code, message, strncmp(client->target, "/api", strlen("/api")) == 0);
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
        return reply_from_worker(answer);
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
    explicit_bzero(job->inquiry.bytes, job->inquiry.size); /* it may hold a password */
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

static void make_inquiry(Client *client, const char *method) {
    const char *cookies = "";
    MHD_get_connection_values(client->connection, MHD_HEADER_KIND, keep_login_cookies,
                              (void *)&cookies);
    const char *origin = header(client, "Origin");
    bool secure = server.options->certificate ||
                  strcasecmp(forwarded(client, "X-Forwarded-Proto", ""), "https") == 0;
    const char *inquiry[IN_COUNT] = {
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
        [IN_REQUEST_KEY] = header(client, "Idempotency-Key"),
        [IN_SERVER_SECRET] = server.secret};
    const char *token = *inquiry[IN_BEARER] ? inquiry[IN_BEARER] : cookies;
    client->address = inquiry[IN_ADDRESS] ? text_digest(inquiry[IN_ADDRESS]) : 0;
    client->session = *token ? text_digest(token) : 0;
    bool posts = strcmp(method, "POST") == 0;
    client->job = (Job){.inquiry = message_pack(inquiry, IN_COUNT),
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
        return reply_with_asset(asset);
    make_inquiry(client, method);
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
