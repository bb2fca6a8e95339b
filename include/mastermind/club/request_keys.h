/* Request keys, by which a request that comes twice counts once. */
#pragma once

#include <jansson.h>

#include "mastermind/club/club.h"

/* The reply that the caller's submission has had already. NULL if it is still to be run, and after
 * refusing a key that was used for something else. */
json_t *club_recall_answer(Request *request);

/* Once the submission has been run: keeps the reply as its sender is about to get it. */
void club_record_answer(Request *request, const json_t *reply);
