/* POST /api: a line of the shell's, answered as --json would answer it. */
#pragma once

#include "web/worker/visit.h"

/* From a body such as {"command": "login Ann --password-stdin", "lines": ["open sesame"]}. */
void api_read_call(const char *body, Call *call);

void api_answer(Visit *visit);
