#include "mastermind/shell/words.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"

#define BLANKS " \t"

void words_add(Words *words, const char *word) {
    words->items = arena_grow((void *)words->items, words->count, sizeof *words->items);
    words->items[words->count++] = word;
}

Words words_split(const char *line, Error *error) {
    if (strlen(line) > LINE_SIZE_MAX)
        error_set(error, ERR_TOO_LONG, _("A line has at most %d bytes."), LINE_SIZE_MAX);
    Words words = {0};
    char *out = arena_alloc(strlen(line) + 1);
    bool quoted = false;
    while (*(line += strspn(line, BLANKS))) {
        words_add(&words, out);
        for (; *line && (quoted || !strchr(BLANKS, *line)); line++) {
            if (*line == '"')
                quoted = !quoted;
            else
                *out++ = *line;
        }
        out++;
    }
    if (quoted)
        error_set(error, ERR_USAGE, _("A double quote is not closed."));
    return words;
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
