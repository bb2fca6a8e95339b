#include "mastermind/base/text/encoding.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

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
        if ((unsigned char)*cursor <= 0x7F) {
            cursor++;
            continue;
        }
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
    static const char *const NAMES[] = {[ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                        [ENCODING_UTF16_BIG] = "UTF-16BE",
                                        [ENCODING_MAC] = "MACINTOSH"};
    return convert(NAMES[encoding], bytes, size, fault);
}

static bool is_letter(int32_t character) {
    return utf8proc_islower(character) || utf8proc_isupper(character);
}

/* How unlikely a character that is not ASCII is between those two, in a name or a heading. The
 * wrong encoding makes "Martí" into "Mart’", and "José" into "JosŽ" or "JosÈ". */
static int oddity(int32_t before, int32_t character, int32_t after) {
    if (character == U'’')
        return is_letter(before) && !utf8proc_isupper(after) &&
                       !(utf8proc_isupper(before) && is_letter(after))
                   ? 2
                   : 0;
    if (character == U'·')
        return (before == 'l' && after == 'l') || (before == 'L' && after == 'L') ? 0 : 2;
    if (character == U'º' || character == U'ª' || character == U'°' || character == U'\u00A0')
        return utf8proc_islower(before) && utf8proc_islower(after) && character != U'\u00A0' ? 2
                                                                                             : 0;
    if (!is_letter(character))
        return is_letter(before) || is_letter(after) ? 2 : 0;
    bool breaks_case =
        utf8proc_isupper(character) ? utf8proc_islower(before) : utf8proc_isupper(after);
    bool starts_small = utf8proc_islower(character) && !is_letter(before) && is_letter(after);
    return 2 * breaks_case + starts_small + (character > 0xFF);
}

static int64_t oddity_as(const char *encoding, const char *bytes, size_t size) {
    ArenaMark mark = arena_mark();
    const char *cursor = convert(encoding, bytes, size, &(size_t){0});
    int64_t total = cursor ? 0 : INT32_MAX;
    int32_t before = 0;
    for (int32_t character = cursor ? text_next(&cursor) : 0; character;) {
        int32_t after = text_next(&cursor);
        total += character > 0x7F ? oddity(before, character, after) : 0;
        before = character;
        character = after;
    }
    arena_release(mark);
    return total;
}

/* Line endings settle a near thing: only old Macs use a bare CR, and Windows always CRLF. */
bool encoding_suits_mac(const char *bytes, size_t size) {
    const char *text = arena_copy_bytes(bytes, size);
    bool has_utf8 = false;
    bool has_other = false;
    for (const char *cursor = text; *cursor;) {
        int32_t character = text_next(&cursor);
        has_utf8 |= character > 0x7F;
        has_other |= character == NOT_A_CHARACTER;
    }
    int lead = strstr(text, "\r\n") ? 1 : 0;
    if (strchr(text, '\r') && !strchr(text, '\n'))
        lead = -1;
    return has_other && !has_utf8 &&
           oddity_as("MACINTOSH", bytes, size) + lead < oddity_as("WINDOWS-1252", bytes, size);
}
