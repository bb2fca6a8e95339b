/* From words to a call. The program's own command line and a typed line are read alike. getopt_long
 * is not used because it accepts abbreviations and keeps its state in globals. */
#pragma once

#include "mastermind/commands/call.h"

/* Sorts words into options and the rest, which it adds to `args`. After an error it reads on, so
 * that --json or --password-stdin is noticed in a call that is refused. */
void parse_words(Call *call, Words words);
void parse_line(Call *call, const char *line);

/* Refuses --db to all but the owner. */
void parse_refuse_file(const Call *call);

/* Takes the command from the front of `args`, and checks the rest. What starts like a code is a
 * guess; or while the computer is guessing, what starts like a clue is an answer. */
void parse_command(Call *call, OtherOptions also);

/* The two halves of that. Each option must be the command's own, or among `also`. */
void parse_find_command(Call *call);
void parse_check(Call *call, OtherOptions also);

/* Starts to use the language of --lang, and returns it. NULL if none is given, or after refusing.
 */
const char *parse_language(const Call *call);
