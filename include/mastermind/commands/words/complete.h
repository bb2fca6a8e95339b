/* What the word being typed might be. */
#pragma once

#include "mastermind/base/text/text.h"
#include "mastermind/club/session.h"
#include "mastermind/commands/words/options.h"
#include "mastermind/commands/words/words.h"

typedef struct {
    Words words;
    bool file_names; /* only ever for the owner */
} Completions;

/* `before` is the line up to the word, and `typed` the word so far, after its quote if `quoted`. */
Completions complete_word(const Caller *caller, const char *before, const char *typed, bool quoted);

/* The fixed words of a kind. It may have none. */
Keywords complete_fixed_words(WordKind kind);
