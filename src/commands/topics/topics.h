/* The commands of each topic stand in one file of this folder, beside their handlers. */
#pragma once

#include "mastermind/commands/call.h"

extern const Command PLAY_COMMANDS[], TABLES_COMMANDS[], COACH_COMMANDS[], LEARNING_COMMANDS[],
    TOGETHER_COMMANDS[], ACCOUNTS_COMMANDS[], TEACHING_COMMANDS[], ADMIN_COMMANDS[],
    HELP_COMMANDS[];
