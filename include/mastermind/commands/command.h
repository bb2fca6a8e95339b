/* The command table. Every front end, help, completion and the man page all read it. */
#pragma once

#include "mastermind/commands/call.h"

/* Commands are listed by topic. A NULL name ends each list. */
typedef struct {
    const char *name;
    const Command *commands;
} Topic;

extern const Topic COMMAND_TOPICS[];

/* All the commands in turn, then NULL. `topic` may be NULL. */
const Command *command_at(size_t index, const Topic **topic);

/* By its name or an alias, in any letter case. */
const Command *command_find(const char *name);

const Command *command_of(CommandId id);

/* A call of a command that the program itself names. */
Call command_call(const Caller *caller, CommandId id);

/* Whether the command is `word`, or one of those that start with it, as `duel new` does. */
bool command_is_under(const Command *command, const char *word);

/* The word of its name that follows `head`, which may be ""; NULL if none does. */
const char *command_word_after(const Command *command, const char *head);
/* Whether help and completion show it: a visitor has only to log in to use a player's. */
bool command_is_offered(const Command *command, const Session *session);

/* Sets the error, and is true, if the word is nearly one that makes a longer command of `head`. */
bool command_refuse_misspelt(const char *head, const char *word, Error *error);

/* Sets the error for words that are no command, with a guess at what was meant. `first` may be
 * several that begin one. */
void command_refuse_unknown(const char *first, const char *second, Error *error);

WordKind command_word_kind(const Command *command, size_t index);
