/* A call: a command with its arguments and options, read from words. The program's own command line
 * and the shell's lines are read alike. getopt_long is not used because it accepts abbreviations
 * and keeps its state in globals. */
#pragma once

#include "mastermind/club/tables.h"
#include "mastermind/shell/options.h"
#include "mastermind/shell/words.h"

typedef struct Command Command;

enum { SECRET_LINES_MAX = 2 };

typedef struct {
    const Command *command; /* NULL if there is none, or it is unknown */
    Words args;
    const char *option[OPTION_COUNT];           /* NULL if not given; "" for one without a value */
    const char *secret_lines[SECRET_LINES_MAX]; /* off a terminal: those that follow the command */
} Call;

/* Sorts words into options and the rest, which it adds to `args`. After an error it reads on, so
 * that --json or --password-stdin is noticed in a call that is refused. */
void call_add_words(Call *call, Words words, Error *error);

/* Takes the command from the front of `args`. What starts like a code is a guess; or while
 * `answering`, what starts like a clue is an answer. */
void call_find_command(Call *call, bool answering, Error *error);

/* Checks the arguments, and that each option is the command's own or among `also`. */
void call_check(Call *call, Options also, Error *error);

/* NULL if there are not so many. */
const char *call_arg(const Call *call, size_t index);

/* For [KEY VALUE]: refuses a key alone. */
bool call_has_key_and_value(const Call *call, Error *error);

/* The options of a table. Its board is the first argument. */
TableRequest call_table_request(const Call *call, Error *error);

/* These give 0 for an argument or option that was left out, and also after setting the error. */
Id call_id(const Call *call, size_t index, Error *error);
int64_t call_number(const Call *call, OptionId id, int64_t least, int64_t most, Error *error);
