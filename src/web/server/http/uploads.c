#include "web/server/http/uploads.h"

#include <microhttpd.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/capture.h"
#include "mastermind/base/text/encoding.h"
#include "mastermind/base/text/text.h"
#include "web/exchange/url.h"

typedef struct {
    const char *name;
    Capture value;
} Part;

typedef struct {
    Part parts[FORM_FIELDS_MAX];
    size_t count;
} Parts;

bool uploads_are_taken_at(const char *target, bool has_token) {
    const char *path = arena_copy_bytes(target, strcspn(target, "?"));
    return strcmp(path, "/teacher/class") == 0 || (has_token && strcmp(path, "/api") == 0);
}

/* A part may come in several pieces. */
static enum MHD_Result take_piece(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *file_name, const char *type, const char *encoding,
                                  const char *bytes, uint64_t offset, size_t size) {
    (void)kind, (void)type, (void)encoding;
    Parts *parts = context;
    if (!size)
        return MHD_YES;
    if (!offset || !parts->count) {
        if (!name || parts->count == COUNT(parts->parts))
            return MHD_NO;
        parts->parts[parts->count].name = arena_copy(name);
        FILE *value = capture_begin(&parts->parts[parts->count++].value);
        if (!file_name && strcmp(name, "upload") ==
                              0) /* What is pasted is UTF-8, whatever is chosen for files. */
            fputs(UTF8_BYTE_ORDER_MARK, value);
    }
    fwrite(bytes, 1, size, parts->parts[parts->count - 1].value.stream);
    return MHD_YES;
}

const char *uploads_as_form(struct MHD_Connection *connection, const char *body, size_t size) {
    enum { BUFFER_SIZE = 32 * 1024 };
    Parts parts = {0};
    struct MHD_PostProcessor *processor =
        MHD_create_post_processor(connection, BUFFER_SIZE, take_piece, &parts);
    if (!processor)
        return NULL;
    bool is_whole = MHD_post_process(processor, body, size) == MHD_YES;
    is_whole &= MHD_destroy_post_processor(processor) == MHD_YES;
    Words fields = {0};
    for (Part *part = parts.parts; part < parts.parts + parts.count; part++) {
        const char *value = capture_end(&part->value);
        bool is_file = strcmp(part->name, "upload") == 0;
        words_add(&fields,
                  arena_printf("%s=%s", url_encode(part->name),
                               is_file ? url_encode_upload((Upload){value, part->value.size})
                                       : url_encode(value)));
    }
    return is_whole ? keywords_joined((Keywords){fields.items, fields.count}, "&") : NULL;
}
