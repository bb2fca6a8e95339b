/* The command table. The shell, the command line, help, completion and the man page all read it. */
#pragma once

#include "mastermind/shell/call.h"
#include "mastermind/shell/views.h"

typedef struct Shell Shell;

/* Returns the reply; or NULL, with the shell's error set unless the player called it off. */
typedef json_t *Handler(Shell *shell, const Call *call);

/* Takes the place of the view when a person is at a terminal, and may read keys or lines. */
typedef void Guide(Shell *shell, const Call *call, json_t *reply);

typedef enum {
    ESSENTIAL = 1 << 0,   /* explained on the first page of help */
    JOINS_WORDS = 1 << 1, /* its last argument needs no quotes */
    STARTS_GAME = 1 << 2, /* given to the program on a terminal, it goes on into the shell */
    NO_DATABASE = 1 << 3, /* or it opens the database by itself */
    OWNER_ONLY = 1 << 4,  /* forbidden under --hosted */
    WRITES_OUT = 1 << 5,  /* given "-", it fills standard output with a file */
} CommandFlag;

struct Command {
    const char *name; /* one word or two */
    const char *args; /* as the help shows them */
    uint8_t least;    /* arguments */
    uint8_t most;
    uint8_t secret_lines; /* read after the command off a terminal, even if it is refused */
    WordKind kinds[2];    /* of the first argument, and of the rest */
    uint32_t flags;       /* of CommandFlag */
    Options options;

    const char *summary;
    const char *details;
    const char *example;
    Handler *handler;
    View *view;         /* if NULL, the table is printed */
    const Table *table; /* for CSV */
    Guide *guide;
};

/* Commands are listed by topic. A NULL name ends each list. */
typedef struct {
    const char *name;
    const Command *commands;
} Topic;

extern const Topic TOPICS[];

/* All the commands in turn, then NULL. `topic` may be NULL. */
const Command *command_at(size_t index, const Topic **topic);

/* By its name or an alias, in any letter case. */
const Command *command_find(const char *name);

/* Whether the command is `word`, or one of those that start with it, as `duel new` does. */
bool command_is_under(const Command *command, const char *word);

/* Sets the error for words that are no command, with a guess at what was meant. */
void command_refuse_unknown(const char *first, const char *second, Error *error);

/* "scores [BOARD]" */
const char *command_usage(const Command *command);
WordKind command_word_kind(const Command *command, size_t index);

/* The commands of each topic stand in one file, beside their handlers. */
extern const Command PLAY_COMMANDS[], TABLE_COMMANDS[], COACH_COMMANDS[], TOGETHER_COMMANDS[],
    ACCOUNT_COMMANDS[], ADMIN_COMMANDS[], HELP_COMMANDS[];
