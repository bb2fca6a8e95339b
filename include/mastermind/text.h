/* Text: UTF-8, names, encodings, languages and QR codes. Returned strings live in the arena. */
#pragma once

#include <libintl.h>
#include <stdio.h>

#include "mastermind/base.h"

/* ---- What is printed to a stream, as a string ---- */

/* It must stay where it is until it is ended. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Capture;

FILE *capture_begin(Capture *capture);
/* Closes the stream. The text is in the arena. */
const char *capture_end(Capture *capture);

/* ---- Reading a text file as lines of UTF-8. Its encoding is what a byte-order mark declares, else
 * the one that the user has named, else UTF-8. It is never guessed: a class list is too short for
 * that, and a wrong guess would misspell children's names in silence. */

#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct Decoder Decoder;

/* `encoding` is a name that iconv knows, or NULL. The result is NULL after an error. */
Decoder *decoder_open(FILE *file, const char *encoding, Error *error);

/* Does not close the file. */
void decoder_close(Decoder *decoder);

/* The next line without its ending, which may be LF, CRLF or CR. It lasts until the next call. NULL
 * at the end, or with an error that names the line. */
const char *decoder_next_line(Decoder *decoder, size_t size_max, Error *error);

const char *decoder_encoding(const Decoder *decoder);

/* The number of the line last read, from 1, and how many bytes of the file have been read. */
int64_t decoder_line_number(const Decoder *decoder);
uint64_t decoder_offset(const Decoder *decoder);

/* ---- Marks for the sentences that are translated. A sentence goes through whole, never in pieces.
 */

#define _(sentence) gettext(sentence) /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */

/* Marks a sentence in a table, which is passed to _() when it is shown. */
#define N_(sentence) sentence

/* Picks the form of a sentence that suits a count, and translates it. */
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

/* ---- Choosing the language that _() translates to ---- */

/* The codes of the languages that there are, English first. NULL ends the list. */
extern const char *const LANGUAGES[];

/* Sets up UTF-8 input and notes the environment's language, then overwrites LC_ALL and LANGUAGE.
 * Call it once, before anything is said. */
void language_init(void);

/* Our code for a name such as "ES" or "ca_ES.UTF-8", or NULL if we lack that language. */
const char *language_find(const char *name);

/* Switches to one of LANGUAGES, or with NULL to the environment's. */
void language_use(const char *code);

const char *language_in_use(void);

/* "en, es, ca" */
const char *language_list(void);

/* ---- Players' names: which are allowed, and when two are the same ---- */

enum {
    NAME_LENGTH_MAX = 64, /* characters, once composed */
    NAME_SIZE = 1024,     /* bytes that hold any allowed name, however it is decomposed */
};

/* Refuses with ERR_BAD_NAME, saying what is wrong. */
bool name_check(const char *name, Error *error);

/* What no two accounts share: Núria and NÚRIA, O'Neill and O’Neill have one key. It is stored, and
 * so are the keys for looks and order: to change one takes a migration. */
const char *name_key(const char *name);

/* The same, and also for Turkish letter case, where I is the capital of ı, and İ of i. */
const char *name_case_key(const char *name);

/* Equal for names that differ only by letters of other alphabets that look like Latin ones. */
const char *name_look_key(const char *name);

/* Its bytes are in alphabetical order: Álvaro, Ben, Èric, Łucja, Øystein, Zoe. */
const char *name_order_key(const char *name);

/* The first letter in the name that passes for a Latin one, or 0. */
int32_t name_lookalike_letter(const char *name);

/* ---- QR codes, for an address that a phone can read off a screen or a slip of paper ---- */

/* With its margin. In the arena. */
typedef struct {
    size_t size; /* modules along a side; 0 if the text is too long */
    const bool *dark;
} Qr;

Qr qr_of(const char *text);

static inline bool qr_is_dark(Qr qr, size_t row, size_t column) {
    return row < qr.size && qr.dark[row * qr.size + column];
}

/* Two rows of it from `row`, as a line of block characters for dark ink. `painted` makes it black
 * on white on a terminal, whatever that one's own colours are. */
const char *qr_line(Qr qr, size_t row, bool painted);

/* ---- UTF-8 text: checking, measuring and comparing it. Returned strings live in the arena. */

enum { NOT_A_CHARACTER = -1 };

/* Decodes one character and moves past it. Gives 0 at the end, without moving, and
 * NOT_A_CHARACTER for a byte that is not UTF-8. */
int32_t text_next(const char **cursor);

/* Whether the text is valid UTF-8 with nothing in it that could steer a terminal. */
bool text_is_clean(const char *text);

/* Makes the text clean in place, with '?' for each byte that was not. */
void text_scrub(char *text);

/* Whether there is nothing to see in it. */
bool text_is_blank(const char *text);

/* Spaces of any width, and characters that take no room, such as the marks of direction. */
bool text_is_blank_character(int32_t character);

/* The value of a decimal digit of any script, or -1. */
int text_digit_value(int32_t character);

/* Folded, with the digits of any script as 0 to 9: what to read a number, date or board from. */
const char *text_fold_digits(const char *text);

/* With every `old` as `new`. `old` is not empty. */
const char *text_replace(const char *text, const char *old, const char *new);

/* Tells one text from another, where nobody gains by making two alike. */
uint32_t text_digest(const char *text);

/* Characters, not bytes. */
size_t text_length(const char *text);

/* Columns on a terminal. Colour sequences take none. */
size_t text_width(const char *text);

/* The number of bytes at the start of the text that fit in `width` columns. */
size_t text_fitting(const char *text, size_t width);

/* The text, or its start and an ellipsis, in at most `width` columns. */
const char *text_shorten(const char *text, size_t width);

/* With spaces after it, or before it, to make up `width` columns. */
const char *text_pad_right(const char *text, size_t width);
const char *text_pad_left(const char *text, size_t width);

/* Short enough to quote in a message. */
const char *text_excerpt(const char *text);

/* Composed form (NFC), so that one word typed on two keyboards is the same bytes. */
const char *text_compose(const char *text);

/* With each accent apart from its letter (NFD). */
const char *text_decompose(const char *text);

/* NFKC case folding: equal for texts that a reader takes for the same. */
const char *text_fold(const char *text);

/* Folded, and without accents: for recognising a keyword however it was typed. */
const char *text_simplify(const char *text);

/* Without white space at the ends, and with each run of it inside as one space. */
const char *text_squeeze(const char *text);

/* Appends an item to a list. An empty list gets no separator, so this is not concatenation. */
const char *text_listing(const char *list, const char *separator, const char *item);

const char *text_repeat(const char *piece, size_t times);

/* Reads a whole number in the digits of any script. False unless it is from `least` to `most`. */
bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *number);

/* The words that may stand in some place. */
typedef struct {
    const char *const *words;
    size_t count;
} Keywords;

#define KEYWORDS(array) ((Keywords){(array), COUNT(array)})

const char *keywords_joined(Keywords keywords, const char *separator);

/* Finds a keyword in any letter case. False, and `index` untouched, if it is not there. */
bool text_find(const char *word, const char *const keywords[], size_t count, size_t *index);

/* The fewest insertions, deletions, changes and swaps of bytes that turn one word into the other,
 * or SIZE_MAX if either is too long to be a mistyped keyword. */
size_t text_distance(const char *a, const char *b);
