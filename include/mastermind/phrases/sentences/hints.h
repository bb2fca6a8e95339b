/* What there is to say of a hint. */
#pragma once

#include "mastermind/base/json.h"

const char *phrase_codes_left(const json_t *reply);
const char *phrase_how_chosen(const json_t *reply);
