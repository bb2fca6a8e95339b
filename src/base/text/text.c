/* UTF-8 text: checking, measuring and comparing it, by way of utf8proc. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "mastermind/text.h"

enum { EXCERPT_WIDTH = 40, EXCERPT_BYTES = 200, KEYWORD_MAX = 32 };

int32_t text_next(const char **cursor) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    if (*bytes < 0x80) {
        *cursor += *bytes != 0;
        return *bytes;
    }
    int32_t character = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &character);
    *cursor += size > 0 ? size : 1;
    return size > 0 ? character : NOT_A_CHARACTER;
}

static bool is_harmless(int32_t c) {
    bool control = c < 0x20 || (c >= 0x7F && c <= 0x9F);
    bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !control && !breaks_or_reorders;
}

bool text_is_clean(const char *text) {
    while (*text)
        if (!is_harmless(text_next(&text)))
            return false;
    return true;
}

void text_scrub(char *text) {
    while (*text) {
        const char *end = text;
        bool harmless = is_harmless(text_next(&end));
        size_t size = (size_t)(end - text);
        if (!harmless)
            memset(text, '?', size);
        text += size;
    }
}

static bool is_white_space(int32_t c) {
    return (c >= '\t' && c <= '\r') || (c > 0 && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS);
}

bool text_is_blank_character(int32_t character) {
    enum { BRAILLE_BLANK = 0x2800 };
    if (character <= 0)
        return false;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return is_white_space(character) || character == BRAILLE_BLANK || property->ignorable ||
           property->category == UTF8PROC_CATEGORY_CF;
}

bool text_is_blank(const char *text) {
    while (*text) {
        int32_t character = text_next(&text);
        bool is_accent = character > 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_MN;
        if (!is_accent && !text_is_blank_character(character))
            return false;
    }
    return true;
}

/* Unicode promises that decimal digits come in runs of ten, from 0 to 9. */
int text_digit_value(int32_t character) {
    if (character < 0x80)
        return character >= '0' && character <= '9' ? character - '0' : -1;
    int in_run = 0;
    while (utf8proc_category(character - in_run) == UTF8PROC_CATEGORY_ND)
        in_run++;
    return in_run ? (in_run - 1) % 10 : -1;
}

const char *text_fold_digits(const char *text) {
    text = text_fold(text);
    char *plain = arena_alloc(strlen(text) + 1);
    for (char *out = plain; *text;) {
        const char *start = text;
        int value = text_digit_value(text_next(&text));
        if (value >= 0)
            *out++ = (char)('0' + value);
        else
            out = mempcpy(out, start, (size_t)(text - start));
    }
    return plain;
}

const char *text_replace(const char *text, const char *old, const char *new) {
    char *replaced = arena_alloc(strlen(text) * MAX(strlen(new), 1) + 1);
    char *out = replaced;
    for (const char *found = NULL; (found = strstr(text, old)); text = found + strlen(old))
        out = stpcpy(mempcpy(out, text, (size_t)(found - text)), new);
    stpcpy(out, text);
    return replaced;
}

/* FNV-1a. */
uint32_t text_digest(const char *text) {
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
}

size_t text_length(const char *text) {
    size_t length = 0;
    while (text_next(&text))
        length++;
    return length;
}

/* Moves past one character or one colour sequence, and returns its width. */
static size_t next_width(const char **cursor) {
    if ((*cursor)[0] == '\033' && (*cursor)[1] == '[') {
        *cursor += 2 + strspn(*cursor + 2, "0123456789;");
        *cursor += **cursor != '\0';
        return 0;
    }
    int32_t character = text_next(cursor);
    return character == NOT_A_CHARACTER ? 1 : (size_t)utf8proc_charwidth(character);
}

size_t text_width(const char *text) {
    size_t width = 0;
    while (*text)
        width += next_width(&text);
    return width;
}

size_t text_fitting(const char *text, size_t width) {
    const char *end = text;
    size_t used = 0;
    for (const char *cursor = text; *cursor; end = cursor) {
        used += next_width(&cursor);
        if (used > width)
            break;
    }
    return (size_t)(end - text);
}

const char *text_shorten(const char *text, size_t width) {
    if (text_width(text) <= width)
        return text;
    return arena_printf("%.*s…", (int)text_fitting(text, MAX(width, 1) - 1), text);
}

const char *text_excerpt(const char *text) {
    char *start = arena_copy_bytes(text, strnlen(text, EXCERPT_BYTES));
    text_scrub(start);
    return text_shorten(start, EXCERPT_WIDTH);
}

/* Text that is not UTF-8 comes back as it is. */
static const char *transform(const char *text, int options) {
    utf8proc_uint8_t *mapped = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, (utf8proc_option_t)options) < 0)
        return text;
    char *copy = arena_copy((const char *)mapped);
    free(mapped);
    return copy;
}

const char *text_compose(const char *text) {
    return transform(text, UTF8PROC_COMPOSE);
}

const char *text_decompose(const char *text) {
    return transform(text, UTF8PROC_DECOMPOSE);
}

const char *text_fold(const char *text) {
    return transform(text,
                     UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

const char *text_simplify(const char *text) {
    return transform(text_fold(text), UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

const char *text_squeeze(const char *text) {
    char *squeezed = arena_alloc(strlen(text) + 1);
    size_t length = 0;
    bool gap = false;
    while (*text) {
        const char *start = text;
        if (is_white_space(text_next(&text))) {
            gap = length > 0;
            continue;
        }
        if (gap)
            squeezed[length++] = ' ';
        gap = false;
        while (start < text)
            squeezed[length++] = *start++;
    }
    return squeezed;
}

const char *text_listing(const char *list, const char *separator, const char *item) {
    return arena_printf("%s%s%s", list, *list ? separator : "", item);
}

const char *text_repeat(const char *piece, size_t times) {
    size_t size = strlen(piece);
    char *text = arena_alloc(size * times + 1);
    for (size_t i = 0; i < size * times; i++)
        text[i] = piece[i % size];
    return text;
}

bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *number) {
    enum { MOST_DIGITS = 18 }; /* which cannot overflow */
    int64_t value = 0;
    if (!*text)
        return false;
    for (int digits = 0; *text; digits++) {
        int digit = text_digit_value(text_next(&text));
        if (digit < 0 || digits == MOST_DIGITS)
            return false;
        value = value * 10 + digit;
    }
    if (value < least || value > most)
        return false;
    *number = value;
    return true;
}

const char *keywords_joined(Keywords keywords, const char *separator) {
    const char *list = "";
    for (size_t i = 0; i < keywords.count; i++)
        list = text_listing(list, separator, keywords.words[i]);
    return list;
}

bool text_find(const char *word, const char *const keywords[], size_t count, size_t *index) {
    for (size_t i = 0; i < count; i++) {
        if (keywords[i] && strcasecmp(word, keywords[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

size_t text_distance(const char *a, const char *b) {
    size_t rows = strlen(a);
    size_t columns = strlen(b);
    if (rows > KEYWORD_MAX || columns > KEYWORD_MAX)
        return SIZE_MAX;
    size_t cost[KEYWORD_MAX + 1][KEYWORD_MAX + 1] = {{0}};
    for (size_t i = 0; i <= KEYWORD_MAX; i++)
        cost[i][0] = cost[0][i] = i;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            size_t best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *text_pad_right(const char *text, size_t width) {
    return arena_printf("%s%s", text, text_repeat(" ", width - MIN(width, text_width(text))));
}

const char *text_pad_left(const char *text, size_t width) {
    return arena_printf("%s%s", text_repeat(" ", width - MIN(width, text_width(text))), text);
}

/* ---- Printing to a string ---- */

FILE *capture_begin(Capture *capture) {
    *capture = (Capture){0};
    capture->stream = open_memstream(&capture->bytes, &capture->size);
    if (!capture->stream)
        abort(); /* there is no memory left */
    return capture->stream;
}

const char *capture_end(Capture *capture) {
    fclose(capture->stream);
    const char *text = arena_copy_bytes(capture->bytes, capture->size);
    free(capture->bytes);
    return text;
}
