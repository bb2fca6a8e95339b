/* The commands of each topic stand in one file of this folder, beside their handlers. */
#pragma once

#include "mastermind/club.h"
#include "mastermind/commands.h"

extern const Command PLAY_COMMANDS[], TABLES_COMMANDS[], COACH_COMMANDS[], LEARNING_COMMANDS[],
    TOGETHER_COMMANDS[], RACES_COMMANDS[], ACCOUNTS_COMMANDS[], TEACHING_COMMANDS[],
    ADMIN_COMMANDS[], HELP_COMMANDS[];

/* ---- What the handlers and askers of several topics share ---- */

/* The options of a table. Its board is the first argument. */
TableRequest shared_table_request(const Call *call);

/* For the call's first line: the player's password, if they have one or one was announced. */
Question shared_password_question(const Call *call, const char *name);

/* Gives each of the `steps` of a reply, which may be NULL, its `text`. `problem` has the `clues`
 * that they speak of. Returns the reply. */
json_t *shared_worded_steps(json_t *reply, const json_t *problem);
