#include "web/html/html.h"

#include <assert.h>
#include <string.h>

#include "mastermind/base/arena.h"

static void add_bytes(Html *html, const char *bytes, size_t size) {
    enum { LEAST_ROOM = 128 };
    if (html->size + size >= html->room) {
        html->room = MAX(2 * (html->size + size), (size_t)LEAST_ROOM);
        char *larger = arena_alloc(html->room);
        html->text = html->text ? memcpy(larger, html->text, html->size) : larger;
    }
    if (size)
        memcpy(html->text + html->size, bytes, size);
    html->size += size;
}

/* The one way by which text gets into a page. It serves between tags and in a quoted attribute. */
static void add_escaped(Html *html, const char *text) {
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (text && *text) {
        size_t plain = strcspn(text, SPECIAL);
        add_bytes(html, text, plain);
        text += plain;
        if (*text) {
            const char *entity = ENTITIES[strchr(SPECIAL, *text++) - SPECIAL];
            add_bytes(html, entity, strlen(entity));
        }
    }
}

static void add_piece(Html *html, HtmlPiece piece) {
    assert(piece.kind != PIECE_END && "a {} has no value");
    if (piece.kind == PIECE_MARKUP)
        add_bytes(html, piece.text, (size_t)piece.number);
    else if (piece.kind == PIECE_NUMBER)
        add_escaped(html, arena_printf("%lld", (long long)piece.number));
    else
        add_escaped(html, piece.text);
}

Html html_format(const char *format, const HtmlPiece pieces[]) {
    Html html = {0};
    while (*format) {
        size_t plain = strcspn(format, "{'");
        add_bytes(&html, format, plain);
        format += plain;
        if (*format == '{') {
            add_piece(&html, *pieces++);
            format += strlen("{}");
        } else if (*format) {
            add_bytes(&html, "\"", 1);
            format++;
        }
    }
    assert(pieces->kind == PIECE_END && "a value has no {}");
    return html;
}

void html_add(Html *html, Html more) {
    add_bytes(html, more.text, more.size);
}

const char *html_text(Html html) {
    return html.size ? arena_copy_bytes(html.text, html.size) : "";
}

Html html_insert_after_tags(Html html, const char *opening, Html inserted) {
    Html result = {0};
    const char *rest = html_text(html);
    for (const char *tag = NULL; (tag = strstr(rest, opening));) {
        const char *end = strchr(tag, '>') + 1;
        add_bytes(&result, rest, (size_t)(end - rest));
        html_add(&result, inserted);
        rest = end;
    }
    add_bytes(&result, rest, strlen(rest));
    return result;
}

Html html_if(bool condition, Html html) {
    return condition ? html : NO_HTML;
}
