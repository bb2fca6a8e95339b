#include "mastermind/base/name.h"

#include <string.h>
#include <utf8proc.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"

#define CURLY_APOSTROPHE "’"

typedef enum { FOREIGN, LETTER_OR_DIGIT, MARK, SPACE, PUNCTUATION } CharacterKind;

static CharacterKind kind_of(int32_t c) {
    if (c == ' ')
        return SPACE;
    if (c == '_' || c == '-' || c == '.' || c == '\'' || c == U'·' || c == U'’')
        return PUNCTUATION;
    const utf8proc_property_t *property = utf8proc_get_property(c);
    if (property->ignorable) /* some letters, such as the Hangul filler, are invisible */
        return FOREIGN;
    switch (property->category) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND: return LETTER_OR_DIGIT;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC: return MARK;
    default: return FOREIGN;
    }
}

static bool check_characters(const char *name, Error *error) {
    CharacterKind before = FOREIGN;
    for (const char *cursor = name; *cursor;) {
        const char *start = cursor;
        int32_t character = text_next(&cursor);
        CharacterKind kind = kind_of(character);
        if (kind == FOREIGN || (kind == MARK && (before == SPACE || before == PUNCTUATION)))
            return REFUSE(
                error, ERR_BAD_NAME,
                _("A name cannot have \"%s\" (U+%04X): use letters, digits, spaces and _ - . ' ·"),
                arena_copy_bytes(start, (size_t)(cursor - start)), (unsigned)character);
        if (start == name && kind != LETTER_OR_DIGIT)
            return REFUSE(error, ERR_BAD_NAME, _("A name must start with a letter or a digit."));
        if (kind == SPACE && (before == SPACE || !*cursor))
            return REFUSE(error, ERR_BAD_NAME,
                          _("A name can have only single spaces, between its words."));
        before = kind;
    }
    return true;
}

bool name_check(const char *name, Error *error) {
    if (!text_is_clean(name))
        return REFUSE(error, ERR_BAD_NAME,
                      _("A name must be UTF-8 text with no control characters."));
    if (!*name || strlen(name) >= NAME_SIZE || text_length(text_compose(name)) > NAME_LENGTH_MAX)
        return REFUSE(error, ERR_BAD_NAME, _("A name has 1 to %d characters."), NAME_LENGTH_MAX);
    return check_characters(name, error);
}

const char *name_key(const char *name) {
    char *key = arena_copy(text_fold(name));
    for (char *curly = key; (curly = strstr(curly, CURLY_APOSTROPHE));) {
        const char *rest = curly + strlen(CURLY_APOSTROPHE);
        *curly++ = '\'';
        memmove(curly, rest, strlen(rest) + 1);
    }
    return key;
}
