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

/* With all but letters, digits and -._~ escaped. */
const char *url_encode(const char *text);

/* A file as the value of a field. */
const char *url_encode_upload(Upload upload);
Upload url_decode_upload(const char *text, Error *error);
/* Adds a field to the URL's query, unless the value is NULL. */
const char *url_with(const char *url, const char *name, const char *value);

/* The pages of things. */
const char *url_of(const char *kind, Id id);
const char *url_of_player(const char *name);
const char *url_of_watching(const char *name);
const char *url_of_scores(const char *board);
const char *url_of_challenge(const json_t *challenge);
const char *url_of_path(const char *path);

/* Where the game of a reply is played: with its challenge or its duel, if it has one. */
const char *url_of_play(const json_t *reply);
