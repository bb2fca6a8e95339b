#include "mastermind/base/text/lines.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"

/* Room for the longest line in UTF-16, with its ending. */
static size_t buffer_size(const Lines *lines) {
    return 2 * lines->size_max + 8;
}

/* Moves what is unread to the front, and reads more after it. False if no more came. */
static bool refill(Lines *lines) {
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    size_t size =
        fread(lines->buffer + lines->end, 1, buffer_size(lines) - lines->end, lines->file);
    lines->end += size;
    lines->offset += size;
    return size > 0;
}

Lines lines_begin(FILE *file, size_t size_max) {
    Lines lines = {.file = file, .size_max = size_max};
    lines.buffer = memory_allocate(buffer_size(&lines), 1);
    refill(&lines);
    lines.encoding = encoding_sniff(lines.buffer, lines.end, &lines.start);
    return lines;
}

void lines_end(Lines *lines) {
    free(lines->buffer);
}

static size_t unit_size(const Lines *lines) {
    return lines->encoding == ENCODING_BYTES ? 1 : 2;
}

/* 0 for a character that is not ASCII, or past the end. */
static int ascii_at(const Lines *lines, size_t offset) {
    const char *unit = lines->buffer + lines->start + offset;
    if (lines->start + offset + unit_size(lines) > lines->end)
        return 0;
    if (lines->encoding == ENCODING_BYTES)
        return *unit;
    bool big = lines->encoding == ENCODING_UTF16_BIG;
    return unit[!big] ? 0 : unit[big];
}

/* Lines end with LF, CRLF or CR. A unit is always kept in hand, to see the LF after a CR. */
static size_t line_size(Lines *lines) {
    size_t unit = unit_size(lines);
    for (size_t size = 0;; size += unit) {
        if (lines->start + size + 2 * unit > lines->end && !refill(lines) &&
            size + unit > lines->end)
            return lines->end;
        int character = ascii_at(lines, size);
        if (character == '\n' || character == '\r')
            return size;
    }
}

void lines_blame(Error *error, int64_t number) {
    if (error->code == ERR_STORAGE || error->code == ERR_INTERRUPTED || !failed(error))
        return;
    Error cause = *error;
    error_clear(error);
    bool past_limit = cause.code == ERR_TOO_LONG || cause.code == ERR_TOO_LARGE;
    error_set_with(error, past_limit ? cause.code : ERR_BAD_FILE, cause.way_out, _("Line %lld: %s"),
                   (long long)number, cause.message);
}

char *lines_next(Lines *lines, Error *error) {
    size_t size = line_size(lines);
    if (ferror(lines->file))
        return REFUSE_NULL(error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    if (lines->start == lines->end)
        return NULL;
    size_t fault = 0;
    char *line = encoding_decode(lines->encoding, lines->buffer + lines->start, size, &fault);
    size_t unit = unit_size(lines);
    bool two_endings = ascii_at(lines, size) == '\r' && ascii_at(lines, size + unit) == '\n';
    lines->start = MIN(lines->start + size + (two_endings ? 2 : 1) * unit, lines->end);
    lines->number++;
    if (line ? strlen(line) > lines->size_max : size > unit * lines->size_max)
        error_set(error, ERR_TOO_LONG, _("A line has at most %d bytes."), (int)lines->size_max);
    if (!line)
        error_set(error, ERR_BAD_FILE, _("This is not text in UTF-8, UTF-16 or Windows-1252."));
    lines_blame(error, lines->number);
    return failed(error) ? NULL : line;
}
