/* Text files as people save them: UTF-8 with or without a byte-order mark, UTF-16, Windows-1252. */
#pragma once

#include "mastermind/base/common.h"

typedef enum {
    ENCODING_BYTES,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_MAC /* which is never sniffed */
} Encoding;

/* Goes by a file's first bytes. `mark_size` is set to the length of its byte-order mark. */
Encoding encoding_sniff(const char *start, size_t size, size_t *mark_size);

/* The bytes as a UTF-8 string in the arena. ENCODING_BYTES is UTF-8, or if it has no UTF-8 in it,
 * Windows-1252. NULL for what is not text in that encoding: `fault` is then the offset of a bad
 * byte. */
char *encoding_decode(Encoding encoding, const char *bytes, size_t size, size_t *fault);

/* For a list of names that is not in UTF-8: whether it reads better as Mac OS Roman than as
 * Windows-1252. */
bool encoding_suits_mac(const char *bytes, size_t size);
