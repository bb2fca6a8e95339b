/* UTF-8 text: checking, measuring and comparing it. Returned strings live in the arena. */
#pragma once

#include "mastermind/base/common.h"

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
