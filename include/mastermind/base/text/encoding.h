/* Reading a text file as lines of UTF-8. Its encoding is what a byte-order mark declares, else the
 * one that the user has named, else UTF-8. It is never guessed: a class list is too short for that,
 * and a wrong guess would misspell children's names in silence. */
#pragma once

#include <stdio.h>

#include "mastermind/base/error.h"

#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct Decoder Decoder;

/* `encoding` is a name that iconv knows, or NULL. The result is NULL after an error. */
Decoder *decoder_open(FILE *file, const char *encoding, Error *error);

/* Does not close the file. */
void decoder_close(Decoder *decoder);

/* The next line without its ending, which may be LF, CRLF or CR. It lasts until the next call. NULL
 * at the end, or with an error that names the line. */
const char *decoder_next_line(Decoder *decoder, size_t size_max, Error *error);

const char *decoder_encoding(const Decoder *decoder);

/* The number of the line last read, from 1, and how many bytes of the file have been read. */
int64_t decoder_line_number(const Decoder *decoder);
uint64_t decoder_offset(const Decoder *decoder);
