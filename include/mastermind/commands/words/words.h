/* A line, as words. */
#pragma once

#include "mastermind/base/error.h"

enum { LINE_SIZE_MAX = 4096 };

/* In the arena. */
typedef struct {
    const char **items;
    size_t count;
} Words;

void words_add(Words *words, const char *word);

/* Splits at spaces and tabs; double quotes, straight or curly, group. A quote left open, or a line
 * that is too long, sets the error, but the words are given all the same. */
Words words_split(const char *line, Error *error);

/* For the program's arguments: a Unix shell has split “Friday cup” in two, and this joins it. */
Words words_group_curly(Words words);

/* The words from `first` on, with a space between them. */
const char *words_join(Words words, size_t first);

/* Of the choices, the one that `typed` is most likely a slip for, or NULL if none is near. */
const char *words_nearest(Words choices, const char *typed);
