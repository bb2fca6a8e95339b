#include "web/request.h"

#include "fuzz.h"

static void try_input(const char *text, size_t size, Error *error) {
    Session session = {.role = size % 2 ? ROLE_VISITOR : ROLE_PLAYER};
    Caller caller = {.session = &session, .error = error};
    Call call = call_begin(&caller);
    api_read_call(text, &call);
    if (failed(error))
        return;
    assert(call.line_count <= CALL_LINES_MAX);
    assert(!call.option[OPT_DB] && !call.option[OPT_PLAYER] && !call.option[OPT_CSV]);
}
