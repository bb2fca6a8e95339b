/* The style sheets, scripts and pictures of data/web, which are built into the server. */
#pragma once

#include "mastermind/base/files/embedded.h"

/* Written by tools/embed.sh. */
extern const EmbeddedFile ASSET_FILES[];

/* A file's URL, in the arena. It changes with any of them, so it can be cached for good. */
const char *asset_url(const char *name);

typedef struct {
    const char *text; /* NULL if the path is no asset's */
    const char *type;
    bool is_current; /* else the URL is from another version */
} Asset;

Asset asset_at(const char *path);
