#include "club/school/roster/vocabulary.h"

#include <ctype.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/files/embedded.h"
#include "mastermind/base/text/text.h"

static bool is_of_a_word(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte > 0x7F;
}

const char *vocabulary_reduce(const char *text) {
    char *reduced =
        arena_copy(text_is_clean(text) ? text_simplify(text) : text_simplify(text_squeeze(text)));
    char *out = reduced;
    for (const char *in = reduced; *in; in++)
        if (is_of_a_word(*in))
            *out++ = *in;
    *out = '\0';
    return reduced;
}

/* A kind's lines start with it and a colon, and have a space before each word. */
bool vocabulary_has(const char *kind, const char *word) {
    size_t kind_size = strlen(kind);
    size_t size = strlen(word);
    for (const char *line = embedded_text("data/roster-words.txt", 0); size && *line;
         line = strchr(line, '\n') + 1) {
        if (strncmp(line, kind, kind_size) != 0 || line[kind_size] != ':')
            continue;
        for (const char *gap = line + kind_size + 1; *gap == ' ';
             gap += 1 + strcspn(gap + 1, " \n"))
            if (strcspn(gap + 1, " \n") == size && strncmp(gap + 1, word, size) == 0)
                return true;
    }
    return false;
}

/* The next word of a text that has been simplified, or NULL. */
static const char *next_word(const char **cursor) {
    while (**cursor && !is_of_a_word(**cursor))
        ++*cursor;
    const char *start = *cursor;
    while (is_of_a_word(**cursor))
        ++*cursor;
    return *start ? arena_copy_bytes(start, (size_t)(*cursor - start)) : NULL;
}

bool vocabulary_mentions(const char *kind, const char *text) {
    const char *cursor = text_simplify(text);
    for (const char *word = NULL; (word = next_word(&cursor));)
        if (vocabulary_has(kind, word))
            return true;
    return false;
}

size_t vocabulary_label_length(const char *text) {
    const char *cursor = text_simplify(text);
    size_t length = 0;
    bool is_telling = false;
    for (const char *word = NULL; (word = next_word(&cursor)); length++) {
        bool tells = vocabulary_has("label", word);
        if (!tells && !isdigit((unsigned char)*word) && word[1] &&
            !vocabulary_has("in a label", word))
            return 0;
        is_telling |= tells;
    }
    return is_telling ? length : 0;
}

bool vocabulary_share_a_word(const char *name, const char *other) {
    const char *cursor = text_simplify(name);
    for (const char *word = NULL; (word = next_word(&cursor));) {
        const char *others = text_simplify(other);
        for (const char *each = NULL; (each = next_word(&others));)
            if (strcmp(word, each) == 0)
                return true;
    }
    return false;
}
