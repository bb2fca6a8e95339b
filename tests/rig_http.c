#include "rig_http.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { FIRST_READ = 4096, PATIENCE_SECONDS = 60 };

const char *text_between(const char **text, const char *before, const char *after) {
    const char *start = strstr(*text, before);
    const char *end = start ? strstr(start + strlen(before), after) : NULL;
    if (!end)
        return NULL;
    start += strlen(before);
    *text = end + strlen(after);
    return arena_copy_bytes(start, (size_t)(end - start));
}

void http_close(Link *link) {
    if (link->socket)
        close(link->socket);
    link->socket = 0;
}

static bool open_link(Link *link) {
    struct sockaddr_in from = {.sin_family = AF_INET,
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK + link->machine)};
    struct sockaddr_in to = {.sin_family = AF_INET,
                             .sin_port = htons((uint16_t)link->port),
                             .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    link->socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    must(link->socket > 0, "making a socket");
    setsockopt(link->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return bind(link->socket, (struct sockaddr *)&from, sizeof from) == 0 &&
           connect(link->socket, (struct sockaddr *)&to, sizeof to) == 0;
}

/* As a browser does, this replaces a kept connection that the server has closed for being idle. */
static bool send_request(Link *link, const char *target, const char *body) {
    if (link->socket && recv(link->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        http_close(link);
    const char *request =
        arena_printf("%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n%s%s%sContent-Length: %zu\r\n\r\n%s",
                     *body ? "POST" : "GET", target, link->port,
                     link->token ? arena_printf("Authorization: Bearer %s\r\n", link->token) : "",
                     link->refreshes ? "Mastermind-Refresh: yes\r\n" : "",
                     link->takes_gzip ? "Accept-Encoding: gzip\r\n" : "", strlen(body), body);
    return (link->socket || open_link(link)) &&
           send(link->socket, request, strlen(request), MSG_NOSIGNAL) == (ssize_t)strlen(request);
}

static Answer receive_answer(const Link *link) {
    char start[FIRST_READ + 1];
    size_t have = 0;
    const char *gap = NULL;
    while (!gap) {
        ssize_t size = recv(link->socket, start + have, FIRST_READ - have, 0);
        if (size <= 0)
            return (Answer){.body = ""};
        have += (size_t)size;
        start[have] = '\0';
        gap = strstr(start, "\r\n\r\n");
    }
    const char *length = text_between(&(const char *){start}, "\r\nContent-Length: ", "\r");
    must(length, "an answer gives its length");
    size_t head = (size_t)(gap - start) + strlen("\r\n\r\n");
    size_t whole = head + strtoul(length, NULL, 10);
    char *text = memcpy(arena_alloc(MAX(whole, have) + 1), start, have);
    if (have < whole &&
        recv(link->socket, text + have, whole - have, MSG_WAITALL) != (ssize_t)(whole - have))
        return (Answer){.body = ""};
    return (Answer){(int)strtol(text + strlen("HTTP/1.1 "), NULL, 10), text + head, whole};
}

static Answer exchange(Link *link, const char *target, const char *body) {
    Answer answer = send_request(link, target, body) ? receive_answer(link) : (Answer){.body = ""};
    if (!answer.status)
        http_close(link);
    return answer;
}

Answer http_get(Link *link, const char *target) {
    return exchange(link, target, "");
}

Answer http_post(Link *link, const char *target, const char *form) {
    return exchange(link, target, form);
}

Answer http_command(Link *link, const char *command, const char *line) {
    return exchange(link, "/api",
                    json_line(json_pack("{s:s, s:[s*]}", "command", command, "lines", line)));
}

/* The server sends each event as one chunk, so the lines that frame chunks are just passed over. */
void http_await_event(EventStream *stream) {
    for (bool came = false; !came;) {
        size_t have = strlen(stream->unread);
        ssize_t size =
            recv(stream->link.socket, stream->unread + have, sizeof stream->unread - 1 - have, 0);
        must(size > 0, "an event stream stays open");
        stream->unread[have + (size_t)size] = '\0';
        char *line = stream->unread;
        for (char *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
            *end = '\0';
            must(!strstr(line, "HTTP/1.1 ") || strstr(line, " 200 "), line);
            came |= sscanf(line, "data: %127s", stream->latest) == 1;
        }
        memmove(stream->unread, line, strlen(line) + 1);
    }
}

void http_follow(EventStream *stream, const char *target) {
    must(send_request(&stream->link, target, ""), "opening an event stream");
    http_await_event(stream);
}
