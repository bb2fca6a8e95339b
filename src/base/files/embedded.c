#include "mastermind/base/files/embedded.h"

#include <string.h>

const char *embedded_text(const char *prefix, size_t index) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (strncmp(file->path, prefix, strlen(prefix)) == 0 && index-- == 0)
            return file->text;
    return NULL;
}
