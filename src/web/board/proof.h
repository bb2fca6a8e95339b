/* A reply of `explain`. */
#pragma once

#include "mastermind/base/json.h"
#include "web/html/html.h"

/* Nothing for NULL. `with_clues` is for a page that does not show them on a board already. */
Html proof_whole(const json_t *reply, bool with_clues);

/* Only its sentences. Nothing if there are none. */
Html proof_steps(const json_t *steps);
