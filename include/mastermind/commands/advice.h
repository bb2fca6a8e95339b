/* Ways out, worded for those who speak in commands: a shell's user, or a program. */
#pragma once

#include "mastermind/base/error.h"
#include "mastermind/club/session.h"
#include "mastermind/phrases/phrase.h"

/* The sentence, and the command that its way out takes. */
const char *advice_after(Phrase phrase);
const char *advice_for_error(const Error *error);

/* If the error is of that code, ends its message with one more sentence. */
void advice_append(Error *error, ErrorCode code, const char *sentence);

/* Who reads what the session is shown. */
Viewer viewer_of(const Session *session);

/* The items of the menu, without the news that the command adds. */
json_t *menu_items(const Caller *caller);
