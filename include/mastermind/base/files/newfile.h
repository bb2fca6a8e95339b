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

/* Whether the path is "-", or leads to what standard output is, as /dev/stdout does. */
bool newfile_is_standard_output(const char *path);

/* A file is private to its owner. On failure the stream is NULL. */
NewFile newfile_begin(const char *path, Error *error);

/* Gives it the owner and the permissions of another file, so that what root makes for a service's
 * club can be used by that service. */
void newfile_own_like(const NewFile *file, const char *model);

/* Call it as soon as a write to the stream has failed, while errno says why. */
void newfile_refuse(const NewFile *file, Error *error);

/* $TMPDIR, or the system's own. */
const char *newfile_temporary_folder(void);

/* For a writer that needs a path: an empty temporary file that newfile_end copies to the stream. */
const char *newfile_stage(NewFile *file, Error *error);

/* Puts it on the disk and in its place; or if the error is set, throws it away. */
bool newfile_end(NewFile *file, Error *error);
