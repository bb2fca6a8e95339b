/* The words that class lists use, from data/roster-words.txt. */
#pragma once

#include "mastermind/base/common.h"

/* Its letters and digits alone, without case or accents. */
const char *vocabulary_reduce(const char *text);

/* Whether a word that has been reduced is one of that kind. */
bool vocabulary_has(const char *kind, const char *word);

/* Whether any word of the text is of that kind. */
bool vocabulary_mentions(const char *kind, const char *text);

/* How many words the text has, if all are numbers or words of labels, and one is such as "Total" or
 * "Points". Else 0. */
size_t vocabulary_label_length(const char *text);

/* Whether two names have a word in common. */
bool vocabulary_share_a_word(const char *name, const char *other);
