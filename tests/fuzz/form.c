#include "fuzz.h"
#include "web/exchange.h"
#include "web/html.h"
#include "web/request.h"

static void check_text(const char *text, Error *error) {
    assert(text_is_clean(text));
    assert(strcmp(url_decode_path(arena_printf("/%s", url_encode(text)), error) + 1, text) == 0);
    assert(!strpbrk(html_text(HTML("{}", text)), "<>\"'"));
}

static void try_input(const char *text, size_t size, Error *error) {
    const char *path = url_decode_path(text, error);
    if (!failed(error))
        check_text(path, error);
    error_clear(error);
    Form form = url_decode_form(text, error);
    if (failed(error))
        return;
    assert(form.names.count == form.values.count && form.names.count <= FORM_FIELDS_MAX);
    for (size_t i = 0; i < form.names.count; i++) {
        check_text(form.names.items[i], error);
        check_text(form.values.items[i], error);
    }
    Session session = {.role = ROLE_PLAYER};
    Call call = action_read_call(&(Caller){.session = &session, .error = error}, form);
    assert(failed(error) || call.command->role != ROLE_OWNER);
}
