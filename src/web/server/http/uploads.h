/* Bodies with a class list in them, which are far longer than any other. */
#pragma once

#include "mastermind/base/common.h"

struct MHD_Connection;

enum { UPLOAD_FILE_MAX = 2 * 1024 * 1024, UPLOAD_BODY_MAX = UPLOAD_FILE_MAX * 3 / 2 };

/* The API takes one only from someone who shows a token. */
bool uploads_are_taken_at(const char *target, bool has_token);

/* Makes of a multipart body the usual kind of form, in which the field `upload` is in base64. NULL
 * if it is malformed. */
const char *uploads_as_form(struct MHD_Connection *connection, const char *body, size_t size);
