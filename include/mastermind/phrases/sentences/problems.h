/* What `admin check` has found. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/phrases/phrase.h"

Phrase phrase_problem(const json_t *problem);
