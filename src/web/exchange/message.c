#include "web/exchange/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "mastermind/base/memory.h"

const char *const LANE_NAMES[LANE_COUNT] = {"quick", "password", "solver", "pulse"};

enum { USUAL_SIZE = 16 * 1024 };

Message message_pack(const char *const strings[], size_t count) {
    size_t size = sizeof size;
    for (size_t i = 0; i < count; i++)
        size += (strings[i] ? strlen(strings[i]) : 0) + 1;
    Message message = {memory_reallocate(NULL, size, 1), size, size};
    char *end = mempcpy(message.bytes, &size, sizeof size);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, strings[i] ? strings[i] : "") + 1;
    return message;
}

void message_unpack(const Message *message, const char *strings[], size_t count) {
    size_t at = sizeof message->size;
    for (size_t i = 0; i < count; i++) {
        bool present = at < message->size && memchr(message->bytes + at, '\0', message->size - at);
        strings[i] = present ? message->bytes + at : "";
        at += strlen(strings[i]) + 1;
    }
}

static Transfer after_failure(void) {
    return errno == EAGAIN || errno == EINTR ? TRANSFER_PARTIAL : TRANSFER_BROKEN;
}

Transfer message_send(int socket, const Message *message, size_t *sent) {
    ssize_t size = send(socket, message->bytes + *sent, message->size - *sent, MSG_NOSIGNAL);
    if (size < 0)
        return after_failure();
    *sent += (size_t)size;
    return *sent == message->size ? TRANSFER_WHOLE : TRANSFER_PARTIAL;
}

/* SIZE_MAX until enough has come to tell. */
static size_t whole_size(const Message *message) {
    size_t size = SIZE_MAX;
    if (message->size >= sizeof size)
        memcpy(&size, message->bytes, sizeof size);
    return size;
}

/* Neither side speaks out of turn, so a read never runs on into the next message. */
Transfer message_receive(int socket, Message *message) {
    if (message->size == message->room) {
        message->room = message->room ? whole_size(message) : USUAL_SIZE;
        message->bytes = memory_reallocate(message->bytes, message->room, 1);
    }
    ssize_t size = recv(socket, message->bytes + message->size, message->room - message->size, 0);
    if (size <= 0)
        return size == 0 ? TRANSFER_BROKEN : after_failure();
    message->size += (size_t)size;
    return message->size >= whole_size(message) ? TRANSFER_WHOLE : TRANSFER_PARTIAL;
}

void message_free(Message *message) {
    free(message->bytes);
    *message = (Message){0};
}
