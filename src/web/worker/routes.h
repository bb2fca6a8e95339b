/* From a path to its page. */
#pragma once

#include "web/worker/visit.h"

/* Answers with the page, after performing the form if one was posted. */
void route_answer(Visit *visit);

/* Answers with a page that says only what the visit's error is. */
void route_answer_with_error(Visit *visit);
