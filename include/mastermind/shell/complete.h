/* What the word being typed might be. */
#pragma once

#include "mastermind/shell/shell.h"

typedef struct {
    Words words;
    bool file_names; /* never under --hosted */
} Completions;

/* `before` is the line up to the word, and `typed` the word so far, after its quote if `quoted`. */
Completions complete(Shell *shell, const char *before, const char *typed, bool quoted);

/* The fixed words of a kind, between spaces. Empty if it has none. */
const char *fixed_words(WordKind kind);
