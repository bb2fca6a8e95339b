/* Markup. Only a string literal of the program's can make any, through HTML; whatever is put into
 * one is escaped, unless it is Html already.
 *
 *     HTML("<a href='{}'>{}</a>", url, name)
 *
 * Each {} takes the next value: text, a whole number, or Html. NULL is no text. In the literal a
 * single quote stands for a double one. */
#pragma once

#include "mastermind/base.h"

/* In the arena. Zeroed, it is empty. */
typedef struct {
    char *text;
    size_t size;
    size_t room;
} Html;

#define NO_HTML ((Html){0})

void html_add(Html *html, Html more);
const char *html_text(Html html);

/* Puts `inserted` after each tag that starts with `opening`. Text is escaped, so it has no tags. */
Html html_insert_after_tags(Html html, const char *opening, Html inserted);

/* `html` if the condition holds, else nothing. */
Html html_if(bool condition, Html html);

/* The rest serves the macro. */

typedef struct {
    enum { PIECE_END, PIECE_TEXT, PIECE_NUMBER, PIECE_MARKUP } kind;
    const char *text;
    int64_t number;
} HtmlPiece;

Html html_format(const char *format, const HtmlPiece pieces[]);

static inline HtmlPiece html_piece_of_text(const char *text) {
    return (HtmlPiece){.kind = PIECE_TEXT, .text = text};
}

static inline HtmlPiece html_piece_of_number(int64_t number) {
    return (HtmlPiece){.kind = PIECE_NUMBER, .number = number};
}

static inline HtmlPiece html_piece_of_count(size_t count) {
    return html_piece_of_number((int64_t)count);
}

static inline HtmlPiece html_piece_of_markup(Html html) {
    return (HtmlPiece){.kind = PIECE_MARKUP, .text = html.text, .number = (int64_t)html.size};
}

static inline HtmlPiece html_piece_as_is(HtmlPiece piece) {
    return piece;
}

/* clang-format off */
#define HTML_PIECE(value) _Generic((value),                                                        \
    char *: html_piece_of_text, const char *: html_piece_of_text,                                  \
    uint8_t: html_piece_of_number, int: html_piece_of_number, int64_t: html_piece_of_number,       \
    size_t: html_piece_of_count, Html: html_piece_of_markup, HtmlPiece: html_piece_as_is)(value)
#define HTML_END ((HtmlPiece){0})
#define HTML_PIECES(format, a, b, c, d, e, f, g, h, ...)                                           \
    html_format("" format, (const HtmlPiece[]){HTML_PIECE(a), HTML_PIECE(b), HTML_PIECE(c),        \
        HTML_PIECE(d), HTML_PIECE(e), HTML_PIECE(f), HTML_PIECE(g), HTML_PIECE(h), HTML_END})
/* Up to eight values. */
#define HTML(...) HTML_PIECES(__VA_ARGS__, HTML_END, HTML_END, HTML_END, HTML_END, HTML_END,       \
    HTML_END, HTML_END, HTML_END, HTML_END)
/* clang-format on */
