/* Writing a file so that it appears whole or not at all, and what it replaces stays until then. */
#pragma once

#include <stdio.h>

#include "mastermind/base/error.h"

typedef struct {
    FILE *stream;
    const char *path;
    const char *draft; /* where it is being written; NULL for a pipe or a device */
    const char *stage; /* from newfile_stage, or NULL */
} NewFile;

/* "-" is standard output. A file is private to its owner. On failure the stream is NULL. */
NewFile newfile_begin(const char *path, Error *error);

/* For a writer that needs a path: an empty temporary file that newfile_end copies to the stream. */
const char *newfile_stage(NewFile *file, Error *error);

/* Puts it on the disk and in its place; or if the error is set, throws it away. */
bool newfile_end(NewFile *file, Error *error);
