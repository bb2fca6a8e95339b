#include "web/exchange/assets.h"

#include <stdio.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"

#define PREFIX "/static/"

static const char *version(void) {
    static char text[sizeof "ffffffff"];
    if (!*text) {
        uint32_t hash = 0;
        for (const EmbeddedFile *file = ASSET_FILES; file->path; file++)
            hash = hash * 31 + text_digest(file->text);
        snprintf(text, sizeof text, "%08x", hash);
    }
    return text;
}

const char *asset_url(const char *name) {
    return arena_printf(PREFIX "%s/%s", version(), name);
}

static const char *type_of(const char *name) {
    const char *ending = strrchr(name, '.');
    if (strcmp(ending, ".css") == 0)
        return "text/css; charset=utf-8";
    return strcmp(ending, ".js") == 0 ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

Asset asset_at(const char *path) {
    if (strncmp(path, PREFIX, strlen(PREFIX)) != 0)
        return (Asset){0};
    const char *name = strrchr(path, '/') + 1;
    for (const EmbeddedFile *file = ASSET_FILES; file->path; file++)
        if (strcmp(strrchr(file->path, '/') + 1, name) == 0)
            return (Asset){file->text, type_of(name), strcmp(path, asset_url(name)) == 0};
    return (Asset){0};
}
