#include "mastermind/commands/words/words.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

/* Tablets and word processors put the others in place of straight ones. Which of them opens and
 * which closes depends on the language. */
static bool is_curly_quote(int32_t c) {
    return c == U'“' || c == U'”' || c == U'„' || c == U'«' || c == U'»';
}

static bool is_gap(int32_t c) {
    return c == ' ' || c == '\t' || c == U'\u00A0' || c == U'\u3000';
}

static int32_t first_character(const char *text) {
    return text_next(&text);
}

void words_add(Words *words, const char *word) {
    words->items = arena_grow((void *)words->items, words->count, sizeof *words->items);
    words->items[words->count++] = word;
}

typedef enum { UNQUOTED, IN_STRAIGHT_QUOTES, IN_CURLY_QUOTES } Quoting;

/* Whether the character opens or closes quotes. A curly one opens them only before a word or a
 * value, and is ordinary text between two straight ones. */
static bool is_quote(int32_t c, Quoting quoting, bool starts_value, const char *rest) {
    if (!is_curly_quote(c))
        return c == '"';
    if (quoting == UNQUOTED)
        return starts_value;
    return quoting == IN_CURLY_QUOTES || !strchr(rest, '"');
}

/* Copies a word without its quotes, and moves past it. False if one is left open. */
static bool read_word(const char **line, char *word) {
    Quoting quoting = UNQUOTED;
    for (char *out = word; **line && (quoting != UNQUOTED || !is_gap(first_character(*line)));) {
        const char *start = *line;
        int32_t c = text_next(line);
        if (!is_quote(c, quoting, out == word || out[-1] == '=', *line))
            out = mempcpy(out, start, (size_t)(*line - start));
        else if (quoting != UNQUOTED)
            quoting = UNQUOTED;
        else
            quoting = c == '"' ? IN_STRAIGHT_QUOTES : IN_CURLY_QUOTES;
    }
    return quoting == UNQUOTED;
}

Words words_split(const char *line, Error *error) {
    if (strlen(line) > LINE_SIZE_MAX)
        error_set(error, ERR_TOO_LONG, _("A line has at most %d bytes."), LINE_SIZE_MAX);
    Words words = {0};
    char *word = arena_alloc(strlen(line) + 1);
    bool closed = true;
    while (*line) {
        if (is_gap(first_character(line))) {
            text_next(&line);
            continue;
        }
        closed = read_word(&line, word);
        words_add(&words, word);
        word += strlen(word) + 1;
    }
    if (!closed)
        error_set(error, ERR_USAGE, _("A double quote is not closed."));
    return words;
}

/* The number of words from `first` on that one pair of curly quotes holds, or 1. */
static size_t curly_span(Words words, size_t first) {
    if (!is_curly_quote(first_character(words.items[first])))
        return 1;
    for (size_t end = first + 1; end <= words.count; end++) {
        Error open = {0};
        const char *joined = words_join((Words){words.items, end}, first);
        if (words_split(joined, &open).count == 1 && !failed(&open))
            return end - first;
        if (open.code != ERR_USAGE)
            break;
    }
    return 1;
}

Words words_group_curly(Words words) {
    Words grouped = {0};
    for (size_t i = 0, span = 0; i < words.count; i += span) {
        span = curly_span(words, i);
        const char *joined = words_join((Words){words.items, i + span}, i);
        words_add(&grouped, span > 1 ? words_join(words_split(joined, &(Error){0}), 0) : joined);
    }
    return grouped;
}

const char *words_join(Words words, size_t first) {
    size_t size = 1;
    for (size_t i = first; i < words.count; i++)
        size += strlen(words.items[i]) + 1;
    char *text = arena_alloc(size);
    char *end = text;
    for (size_t i = first; i < words.count; i++)
        end = stpcpy(stpcpy(end, i > first ? " " : ""), words.items[i]);
    return text;
}

const char *words_nearest(Words choices, const char *typed) {
    typed = text_fold(typed);
    size_t length = strlen(typed);
    size_t least = length > 4 ? 3 : 2;
    const char *nearest = NULL;
    for (size_t i = 0; i < choices.count; i++) {
        bool begins_it = length >= 3 && strncmp(choices.items[i], typed, length) == 0;
        size_t distance = begins_it ? 1 : text_distance(choices.items[i], typed);
        if (distance < least) {
            least = distance;
            nearest = choices.items[i];
        }
    }
    return nearest;
}
