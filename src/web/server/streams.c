/* Event streams. An event carries only a pulse, so a stream can give nothing away, and one that
 * was broken has missed nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/queue.h>

#include "web/server/server.h"

enum {
    LOOK_GAP_MS = 300,
    LOOK_GAP_IN_A_RACE_MS = 60,
    PULSE_SIZE = 64,
    EVENT_SIZE = 128,
    LEAVERS_AT_ONCE = 64
};

/* Proxies close a stream that is silent for long, and a browser can tell that the line is dead. */
#define HEARTBEAT_GAP (20 * SECOND)

typedef struct Stream Stream;
struct Stream {
    TAILQ_ENTRY(Stream) link;
    struct MHD_Connection *connection;
    int socket;
    uint32_t owner;
    char *subscription;
    size_t line; /* in the request that is under way, from 1; 0 if it has come since */
    char pulse[PULSE_SIZE];
    char unsent[EVENT_SIZE];
    Millis last_event;
    bool asleep;
    bool ended;
};

static struct {
    TAILQ_HEAD(, Stream) all; /* oldest first, as are the lines of a request */
    int leavers;              /* an epoll of their sockets: libmicrohttpd ignores a sleeper's */
    Job look;
    bool looking;
    bool any_new;
    Millis next_look;
} streams;

void streams_start(void) {
    TAILQ_INIT(&streams.all);
    streams.leavers = epoll_create1(EPOLL_CLOEXEC);
}

int streams_descriptor(void) {
    return streams.leavers;
}

static void wake(Stream *stream) {
    if (stream->asleep)
        MHD_resume_connection(stream->connection);
    stream->asleep = false;
}

static void end_stream(Stream *stream) {
    stream->ended = true;
    wake(stream);
}

/* Only the latest pulse matters, so one that still waits to be sent is not added to. */
static bool send_pulse(Stream *stream, const char *pulse, Millis now) {
    if (*stream->unsent)
        return false;
    snprintf(stream->unsent, sizeof stream->unsent, "data: %s\n\n", pulse);
    stream->last_event = now;
    wake(stream);
    return true;
}

static ssize_t read_stream(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    Stream *stream = context;
    size_t size = MIN(strlen(stream->unsent), room);
    if (size) {
        memcpy(buffer, stream->unsent, size);
        memmove(stream->unsent, stream->unsent + size, strlen(stream->unsent + size) + 1);
        return (ssize_t)size;
    }
    if (stream->ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    stream->asleep = true;
    MHD_suspend_connection(stream->connection);
    return 0;
}

static void free_stream(void *context) {
    Stream *stream = context;
    epoll_ctl(streams.leavers, EPOLL_CTL_DEL, stream->socket, NULL);
    TAILQ_REMOVE(&streams.all, stream, link);
    free(stream->subscription);
    free(stream);
}

static size_t count_of(uint32_t owner) {
    size_t count = 0;
    for (const Stream *stream = TAILQ_FIRST(&streams.all); stream;
         stream = TAILQ_NEXT(stream, link))
        count += stream->owner == owner && !stream->ended;
    return count;
}

struct MHD_Response *streams_open(struct MHD_Connection *connection, const char *subscription,
                                  uint32_t owner, size_t most) {
    if (count_of(owner) >= most)
        return NULL;
    Stream *stream = memory_allocate(1, sizeof *stream);
    *stream = (Stream){
        .connection = connection,
        .socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .owner = owner,
        .subscription = memory_copy(subscription),
        .unsent = "retry: 1000\n\n"};
    TAILQ_INSERT_TAIL(&streams.all, stream, link);
    streams.any_new = true;
    epoll_ctl(streams.leavers, EPOLL_CTL_ADD, stream->socket,
              &(struct epoll_event){.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = stream});
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_SIZE, read_stream, stream,
                                             free_stream);
}

/* An empty line says that the stream's session has ended. The browser is told, to ask again. */
static void take_pulse(Stream *stream, const char *pulse, Millis now) {
    if (!*pulse) {
        send_pulse(stream, "ended", now);
        end_stream(stream);
    } else if (strcmp(pulse, stream->pulse) != 0) {
        if (send_pulse(stream, pulse, now))
            snprintf(stream->pulse, sizeof stream->pulse, "%s", pulse);
        else
            streams.any_new = true;
    }
}

static void take_pulses(Job *job, const char *const answer[], ErrorCode failure) {
    message_free(&job->request);
    streams.looking = false;
    streams.any_new |= failure != ERR_NONE;
    char *rest = answer && *answer[OUT_BODY] ? arena_copy(answer[OUT_BODY]) : NULL;
    Millis now = calendar_steady_time();
    size_t line = 0;
    for (Stream *stream = TAILQ_FIRST(&streams.all); stream && stream->line;
         stream = TAILQ_NEXT(stream, link)) {
        const char *pulse = NULL;
        for (; line < stream->line; line++) /* past those of streams that have gone since */
            pulse = strsep(&rest, "\n");
        if (pulse)
            take_pulse(stream, pulse, now);
    }
}

/* A page that waits for its refresh has no use for another event, and sending one takes the time
 * that the refresh needs. So the gap grows with the queue. */
static Millis gap_in_a_race(void) {
    return MIN(LOOK_GAP_IN_A_RACE_MS + (Millis)pool_refreshes_waiting() / 2, LOOK_GAP_MS);
}

static void look_for_changes(Millis now) {
    Millis next_in_a_race = now + gap_in_a_race();
    size_t size = 1;
    for (const Stream *stream = TAILQ_FIRST(&streams.all); stream;
         stream = TAILQ_NEXT(stream, link))
        size += strlen(stream->subscription) + 1;
    char *lines = arena_alloc(size);
    char *end = lines;
    size_t line = 0;
    for (Stream *stream = TAILQ_FIRST(&streams.all); stream; stream = TAILQ_NEXT(stream, link)) {
        stream->line = ++line;
        if (strstr(stream->subscription, "race:"))
            streams.next_look = next_in_a_race;
        end = stpcpy(stpcpy(end, stream->subscription), "\n");
        if (*stream->pulse && now - stream->last_event > HEARTBEAT_GAP)
            send_pulse(stream, stream->pulse, now);
    }
    /* The method says whether the pulses are wanted even if nothing has changed. */
    const char *request[IN_COUNT] = {[IN_METHOD] = streams.any_new ? "all" : "", [IN_BODY] = lines};
    streams.look = (Job){.request = message_pack(request, IN_COUNT), .finish = take_pulses};
    streams.looking = true;
    streams.any_new = false;
    pool_submit(&streams.look, LANE_PULSE);
}

Millis streams_work(bool someone_left) {
    struct epoll_event left[LEAVERS_AT_ONCE];
    int count = someone_left ? epoll_wait(streams.leavers, left, LEAVERS_AT_ONCE, 0) : 0;
    for (int i = 0; i < count; i++)
        end_stream(left[i].data.ptr);
    if (TAILQ_EMPTY(&streams.all) || streams.looking)
        return INT64_MAX;
    Millis now = calendar_steady_time();
    if (now >= streams.next_look) {
        streams.next_look = now + LOOK_GAP_MS;
        look_for_changes(now);
    }
    return streams.next_look;
}

void streams_stop(void) {
    for (Stream *stream = TAILQ_FIRST(&streams.all); stream; stream = TAILQ_NEXT(stream, link))
        end_stream(stream);
}
