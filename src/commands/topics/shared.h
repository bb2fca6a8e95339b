/* What the handlers and askers of several topics share. */
#pragma once

#include "mastermind/club/tables/tables.h"
#include "mastermind/commands/call.h"

/* The options of a table. Its board is the first argument. */
TableRequest shared_table_request(const Call *call);

/* For the call's first line: the player's password, if they have one or one was announced. */
Question shared_password_question(const Call *call, const char *name);

/* Gives each of the `steps` of a reply, which may be NULL, its `text`. Returns the reply. */
json_t *shared_worded_steps(json_t *reply);
