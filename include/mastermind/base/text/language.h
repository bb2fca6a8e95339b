/* Choosing the language that _() translates to. */
#pragma once

/* The codes of the languages that there are, English first. NULL ends the list. */
extern const char *const LANGUAGES[];

/* Sets up UTF-8 input and notes the environment's language, then overwrites LC_ALL and LANGUAGE.
 * Call it once, before anything is said. */
void language_init(void);

/* Our code for a name such as "ES" or "ca_ES.UTF-8", or NULL if we lack that language. */
const char *language_find(const char *name);

/* Switches to one of LANGUAGES, or with NULL to the environment's. */
void language_use(const char *code);

const char *language_in_use(void);

/* "en, es, ca" */
const char *language_list(void);
