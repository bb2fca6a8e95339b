/* Paths, queries and forms, as browsers encode them. Strings live in the arena. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/commands/call.h"
#include "mastermind/commands/words/words.h"

/* The fields of a query or of a form, in order. A name may come more than once. */
typedef struct {
    Words names;
    Words values;
} Form;

enum { FORM_FIELDS_MAX = 100 };

/* These two refuse a bad escape, and text that is not clean: a NUL could hide what follows it. */
const char *url_decode_path(const char *path, Error *error);
Form url_decode_form(const char *text, Error *error);

/* The first value with that name. NULL if there is none, or it is empty. */
const char *form_value(Form form, const char *name);

/* What was picked in the field `choice`; or if that is empty, the fields whose names start with
 * `part`, joined. */
const char *form_choice(Form form);

/* With all but letters, digits and -._~ escaped. */
const char *url_encode(const char *text);

/* A file as the value of a field. */
const char *url_encode_upload(Upload upload);
Upload url_decode_upload(const char *text, Error *error);
/* A text that nobody can guess, and that needs no escapes. */
const char *url_random_key(void);

/* Adds a field to the URL's query, unless the value is NULL. */
const char *url_with(const char *url, const char *name, const char *value);

/* A path as a browser would send it, which can lead nowhere but here. */
const char *url_of_path(const char *path);
