/* The files under data/ and sql/ that are built into the program. */
#pragma once

#include "mastermind/base/common.h"

typedef struct {
    const char *path; /* from the top of the source tree */
    const char *text;
} EmbeddedFile;

/* Written by tools/embed.sh, in order of path. The last entry's path is NULL. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The text of the `index`th file whose path starts with `prefix`, or NULL. */
const char *embedded_text(const char *prefix, size_t index);
