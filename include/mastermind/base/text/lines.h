/* Reading a text file of any size a line at a time, in any of the encodings that people save. */
#pragma once

#include <stdio.h>

#include "mastermind/base/error.h"
#include "mastermind/base/text/encoding.h"

typedef struct {
    FILE *file;
    size_t size_max; /* of a line, in bytes of UTF-8 */
    int64_t number;  /* of the line last read, from 1 */
    uint64_t offset; /* bytes read so far */
    /* The rest is private. */
    Encoding encoding;
    char *buffer;
    size_t start;
    size_t end;
} Lines;

Lines lines_begin(FILE *file, size_t size_max);

/* Does not close the file. */
void lines_end(Lines *lines);

/* The next line without its ending, in the arena. NULL at the end, or with the error set. */
char *lines_next(Lines *lines, Error *error);

/* Puts "Line N: " before the message of an error about a file's content, and makes it bad_file. */
void lines_blame(Error *error, int64_t number);
