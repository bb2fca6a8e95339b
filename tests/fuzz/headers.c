#include "web/exchange.h"

#include "fuzz.h"
#include "mastermind/text.h"

static void try_input(const char *text, size_t size, Error *error) {
    const char *language = headers_language(text);
    assert(!language || language_find(language) == language);
    assert(strstr(text, headers_bearer(text)));
    const char *last = headers_last_item(text);
    assert(text_is_clean(last) && !strchr(last, ','));
    bool is_foreign = *text && !strcasestr(text, "club.example");
    assert(!is_foreign || headers_are_cross_site("", text, "club.example"));
    assert(headers_are_cross_site("cross-site", text, text));
}
