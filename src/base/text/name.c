/* Players' names: which are allowed, and the keys by which two are the same, look the same, or
 * are sorted. */
#include <string.h>
#include <utf8proc.h>

#include "mastermind/text.h"

typedef enum { FOREIGN, LETTER_OR_DIGIT, MARK, JOINER, SPACE, PUNCTUATION } CharacterKind;

static CharacterKind kind_of(int32_t c) {
    if (c == ' ')
        return SPACE;
    if (c == '_' || c == '-' || c == '.' || c == '\'' || c == U'·' || c == U'’')
        return PUNCTUATION;
    if (c == U'\u200C' || c == U'\u200D')
        return JOINER;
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

/* Persian and the scripts of India spell some names with a joiner or a half-space. It is no part of
 * a name's key, so it cannot make a twin of another's name. */
static bool may_join(int32_t before, const char *rest) {
    int32_t after = text_next(&rest);
    const int32_t first_joining_letter = 0x0600;
    return before >= first_joining_letter && after >= first_joining_letter &&
           kind_of(before) != JOINER && kind_of(after) != JOINER;
}

static bool check_characters(const char *name, Error *error) {
    CharacterKind before = FOREIGN;
    int32_t previous = 0;
    for (const char *cursor = name; *cursor;) {
        const char *start = cursor;
        int32_t character = text_next(&cursor);
        CharacterKind kind = kind_of(character);
        if (kind == FOREIGN || (kind == JOINER && !may_join(previous, cursor)) ||
            (kind == MARK && (before == SPACE || before == PUNCTUATION)))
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
        previous = character;
    }
    return true;
}

bool name_check(const char *name, Error *error) {
    if (!name || !text_is_clean(name))
        return REFUSE(error, ERR_BAD_NAME,
                      _("A name must be UTF-8 text with no control characters."));
    if (!*name || strlen(name) >= NAME_SIZE || text_length(text_compose(name)) > NAME_LENGTH_MAX)
        return REFUSE(error, ERR_BAD_NAME, _("A name has 1 to %d characters."), NAME_LENGTH_MAX);
    return check_characters(name, error);
}

const char *name_key(const char *name) {
    return text_replace(text_fold(name), "’", "'");
}

/* Folding has made İ an i with a second dot. */
const char *name_case_key(const char *name) {
    return text_compose(text_replace(text_replace(name_key(name), "ı", "i"), "i\u0307", "i"));
}

/* Pairs of a Cyrillic, Greek, Armenian, Cherokee or phonetic letter and the Latin one that common
 * fonts draw alike. */
static const char LOOKALIKES[] = "АAВBЕEЅSІIЈJКKМMНHОOРPСCТTУYХXҮYԚQԜWӀI"
                                 "аaеeѕsіiјjоoрpсcуyхxһhԁdԛqԝwӏlүy"
                                 "ΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXϹCϺMͿJ"
                                 "αaιiνvοoρpυuγyϲcϳj"
                                 "ՍUՏSՕOոnսuօoհhզqցg"
                                 "ᎪAᏴBᏟCᎠDᎬEᏀGᎻHᎫJᏦKᏞLᎷMᏢPᎡRᏚSᎢTᏙVᎳWᏃZ"
                                 "ɑaɡgɩiǀl";

/* 0 if it has none. */
static char latin_twin(int32_t letter) {
    for (const char *pair = LOOKALIKES; letter > 0x7F && *pair; pair++)
        if (text_next(&pair) == letter)
            return *pair;
    return 0;
}

int32_t name_lookalike_letter(const char *name) {
    for (const char *cursor = text_decompose(name); *cursor;) {
        int32_t letter = text_next(&cursor);
        if (latin_twin(letter))
            return letter;
    }
    return 0;
}

/* Before the case is folded, since a letter may look Latin in one case only. */
const char *name_look_key(const char *name) {
    const char *cursor = text_decompose(name);
    char *latin = arena_alloc(strlen(cursor) + 1);
    for (char *out = latin; *cursor;) {
        const char *start = cursor;
        char twin = latin_twin(text_next(&cursor));
        if (twin)
            *out++ = twin;
        else
            out = mempcpy(out, start, (size_t)(cursor - start));
    }
    return name_case_key(latin);
}

const char *name_order_key(const char *name) {
    /* Letters that Unicode does not take apart into a plain one and its accent. */
    static const char *const PLAIN[][2] = {{"ł", "l"}, {"ø", "o"},  {"đ", "d"},  {"ð", "d"},
                                           {"ħ", "h"}, {"ŧ", "t"},  {"ŋ", "n"},  {"ə", "e"},
                                           {"·", ""},  {"æ", "ae"}, {"œ", "oe"}, {"þ", "th"}};
    const char *key = text_simplify(name_case_key(name));
    for (size_t i = 0; i < COUNT(PLAIN); i++)
        key = text_replace(key, PLAIN[i][0], PLAIN[i][1]);
    return key;
}
