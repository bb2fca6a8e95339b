#include "mastermind/base/text/encoding.h"

#include <iconv.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"

static bool starts_with(const char *start, size_t size, const char *mark, size_t *mark_size) {
    *mark_size = size >= strlen(mark) && memcmp(start, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    return *mark_size > 0;
}

Encoding encoding_sniff(const char *start, size_t size, size_t *mark_size) {
    if (starts_with(start, size, "\xFF\xFE", mark_size))
        return ENCODING_UTF16_LITTLE;
    if (starts_with(start, size, "\xFE\xFF", mark_size))
        return ENCODING_UTF16_BIG;
    if (starts_with(start, size, "\xEF\xBB\xBF", mark_size) || size < 2 || (start[0] && start[1]))
        return ENCODING_BYTES;
    return start[0] ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG; /* with no mark */
}

static char *convert(const char *from, const char *bytes, size_t size, size_t *fault) {
    iconv_t converter = iconv_open("UTF-8", from);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = 3 * size;
    char *text = arena_alloc(room + 1);
    char *in = (char *)bytes; /* which iconv does not write to */
    char *out = text;
    bool whole = iconv(converter, &in, &size, &out, &room) != (size_t)-1;
    iconv_close(converter);
    *fault = (size_t)(in - bytes);
    return whole && text + strlen(text) == out ? text : NULL;
}

/* A file that is partly UTF-8 is refused: read as Windows-1252, its Núria would become NÃºria. */
static char *decode_bytes(const char *bytes, size_t size, size_t *fault) {
    char *text = arena_copy_bytes(bytes, size);
    *fault = strlen(text);
    if (*fault < size)
        return NULL;
    bool has_utf8 = false;
    for (const char *cursor = text; *cursor;) {
        size_t offset = (size_t)(cursor - text);
        int32_t character = text_next(&cursor);
        has_utf8 |= character > 0x7F;
        *fault = character == NOT_A_CHARACTER ? MIN(*fault, offset) : *fault;
    }
    if (*fault == size)
        return text;
    return has_utf8 ? NULL : convert("WINDOWS-1252", bytes, size, fault);
}

char *encoding_decode(Encoding encoding, const char *bytes, size_t size, size_t *fault) {
    *fault = 0;
    if (encoding == ENCODING_BYTES)
        return decode_bytes(bytes, size, fault);
    return convert(encoding == ENCODING_UTF16_LITTLE ? "UTF-16LE" : "UTF-16BE", bytes, size, fault);
}
