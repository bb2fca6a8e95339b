/* A reply or a refusal as programs get it: one JSON object that starts with `ok`. */
#pragma once

#include "mastermind/base/error.h"
#include "mastermind/base/json.h"

json_t *envelope_of_reply(json_t *reply);
json_t *envelope_of_refusal(const Error *error);
