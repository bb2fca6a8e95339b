#include "shell/input/pipe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/memory.h"
#include "mastermind/commands/words/words.h"
#include "shell/terminal/terminal.h"

#define BYTE_ORDER_MARK "\uFEFF"

enum { END_OF_INPUT = -1, LONGEST_KEPT = LINE_SIZE_MAX + sizeof BYTE_ORDER_MARK "\r" };

static struct {
    char bytes[LINE_SIZE_MAX];
    size_t size;
    size_t next;
    bool in_long_line; /* its start has been given, and the rest is still to skip */
    bool broken_off;   /* by a signal */
    bool overflowed;   /* what is left is part of a file, and must not be taken for commands */
} input;

static bool refill(void) {
    for (;;) {
        Wake wake = terminal_wait(SECOND);
        input.broken_off = wake == WAKE_END || wake == WAKE_INTERRUPT;
        if (input.broken_off)
            return false;
        ssize_t size =
            wake == WAKE_INPUT ? read(STDIN_FILENO, input.bytes, sizeof input.bytes) : -1;
        if (size < 0 && (wake != WAKE_INPUT || errno == EINTR || errno == EAGAIN))
            continue;
        input.size = (size_t)MAX(size, 0);
        input.next = 0;
        return size > 0;
    }
}

static int next_byte(void) {
    return input.next < input.size || refill() ? (unsigned char)input.bytes[input.next++]
                                               : END_OF_INPUT;
}

bool pipe_was_broken_off(void) {
    return input.broken_off || *terminal_stop_flag();
}

const char *pipe_read_line(void) {
    if (pipe_was_broken_off() || input.overflowed)
        return NULL;
    int byte = 0;
    while (input.in_long_line && (byte = next_byte()) != END_OF_INPUT)
        input.in_long_line = byte != '\n';

    char line[LONGEST_KEPT + 1];
    size_t size = 0;
    while (size < LONGEST_KEPT && (byte = next_byte()) != END_OF_INPUT && byte != '\n')
        line[size++] = (char)(byte ? byte : '\1'); /* a NUL must not hide the rest of its line */
    if (input.broken_off || (byte == END_OF_INPUT && size == 0))
        return NULL;
    terminal_note_input(); /* it may have been read long ago, with many others */
    input.in_long_line = size == LONGEST_KEPT;
    bool ends_with_cr = size && line[size - 1] == '\r';
    line[ends_with_cr ? size - 1 : size] = '\0';
    bool marked = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
    return arena_copy(marked ? line + strlen(BYTE_ORDER_MARK) : line);
}

Upload pipe_read_rest(void) {
    char *bytes = memory_reallocate(NULL, UPLOAD_SIZE_MAX + 1, 1);
    size_t size = 0;
    for (int byte = 0; size <= UPLOAD_SIZE_MAX && (byte = next_byte()) != END_OF_INPUT;)
        bytes[size++] = (char)byte;
    Upload upload = {input.broken_off ? NULL : arena_copy_bytes(bytes, size), size};
    free(bytes);
    input.overflowed = size > UPLOAD_SIZE_MAX;
    return upload;
}
