/* Reading a text file as lines of UTF-8, by iconv. Its encoding is declared or named, and never
 * guessed. */
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/text.h"

enum { BLOCK_SIZE = 16 * 1024 };

struct Decoder {
    FILE *file;
    const char *encoding;
    iconv_t converter;
    uint64_t offset;

    char raw[BLOCK_SIZE]; /* read, and not yet decoded */
    size_t raw_size;
    char text[BLOCK_SIZE + 1]; /* decoded, with a NUL after it */
    const char *next;
    bool is_faulty; /* the bytes after `text` do not decode */
    bool is_after_cr;

    char *line;
    int64_t line_number;
};

static void read_more(Decoder *decoder) {
    size_t size =
        fread(decoder->raw + decoder->raw_size, 1, BLOCK_SIZE - decoder->raw_size, decoder->file);
    decoder->raw_size += size;
    decoder->offset += size;
}

static void drop_raw(Decoder *decoder, size_t size) {
    decoder->raw_size -= size;
    memmove(decoder->raw, decoder->raw + size, decoder->raw_size);
}

/* Takes a byte-order mark off the front, and returns the encoding that it declares, or NULL. */
static const char *take_mark(Decoder *decoder) {
    static const struct {
        const char *bytes;
        size_t size;
        const char *encoding;
    } MARKS[] = {{UTF8_BYTE_ORDER_MARK, 3, "UTF-8"},
                 {"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT(MARKS); i++) {
        if (decoder->raw_size >= MARKS[i].size &&
            memcmp(decoder->raw, MARKS[i].bytes, MARKS[i].size) == 0) {
            drop_raw(decoder, MARKS[i].size);
            return MARKS[i].encoding;
        }
    }
    return NULL;
}

Decoder *decoder_open(FILE *file, const char *encoding, Error *error) {
    Decoder *decoder = memory_allocate(1, sizeof *decoder);
    decoder->file = file;
    decoder->next = decoder->text;
    read_more(decoder);
    const char *declared = take_mark(decoder);
    const char *named = encoding ? encoding : "UTF-8";
    decoder->encoding = declared ? declared : named;
    /* After a slash, iconv takes orders such as IGNORE, which would drop letters. */
    if (*named && !strchr(named, '/')) {
        decoder->converter = iconv_open("UTF-8", decoder->encoding);
        if ((intptr_t)decoder->converter != -1)
            return decoder;
    }
    error_set(
        error, ERR_USAGE,
        _("\"%s\" is not an encoding. Give one such as WINDOWS-1252: iconv --list has them all."),
        text_excerpt(named));
    free(decoder);
    return NULL;
}

void decoder_close(Decoder *decoder) {
    if (!decoder)
        return;
    iconv_close(decoder->converter);
    free(decoder->line);
    free(decoder);
}

/* False if no more text will come. A NUL is no part of any text. */
static bool decode_more(Decoder *decoder) {
    if (decoder->is_faulty)
        return false;
    read_more(decoder);
    bool is_at_end = !decoder->raw_size;
    char *in = decoder->raw;
    size_t left = decoder->raw_size;
    char *out = decoder->text;
    size_t room = BLOCK_SIZE;
    if (iconv(decoder->converter, is_at_end ? NULL : &in, &left, &out, &room) == (size_t)-1)
        decoder->is_faulty = errno == EILSEQ || (errno == EINVAL && left == decoder->raw_size);
    drop_raw(decoder, decoder->raw_size - left);
    *out = '\0';
    decoder->next = decoder->text;
    decoder->is_faulty |= decoder->text + strlen(decoder->text) != out;
    return !is_at_end || *decoder->text;
}

static bool has_text(Decoder *decoder) {
    while (!*decoder->next)
        if (!decode_more(decoder))
            return false;
    return true;
}

const char *decoder_next_line(Decoder *decoder, size_t size_max, Error *error) {
    if (decoder->is_after_cr && has_text(decoder) && *decoder->next == '\n')
        decoder->next++;
    decoder->line_number++;
    size_t size = 0;
    char ending = '\0';
    while (!ending && size <= size_max && has_text(decoder)) {
        size_t more = strcspn(decoder->next, "\r\n");
        decoder->line = memory_reallocate(decoder->line, size + more + 1, 1);
        *(char *)mempcpy(decoder->line + size, decoder->next, more) = '\0';
        size += more;
        ending = decoder->next[more];
        decoder->next += more + (ending != '\0');
    }
    decoder->is_after_cr = ending == '\r';
    if (ferror(decoder->file))
        return REFUSE_NULL(error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    if (size > size_max)
        error_set(error, ERR_TOO_LONG, _("A line has at most %d bytes."), (int)size_max);
    if (!ending && decoder->is_faulty)
        error_set_with(error, ERR_BAD_FILE, way_out(WAY_CHOOSE_ENCODING, 0),
                       _("This is not text in %s."), decoder->encoding);
    error_blame_line(error, decoder->line_number);
    return failed(error) || (!ending && !size) ? NULL : decoder->line;
}

const char *decoder_encoding(const Decoder *decoder) {
    return decoder->encoding;
}

int64_t decoder_line_number(const Decoder *decoder) {
    return decoder->line_number;
}

uint64_t decoder_offset(const Decoder *decoder) {
    return decoder->offset;
}
