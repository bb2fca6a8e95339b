/* What the club's files that call the solver share. All of it runs outside a transaction. */
#pragma once

#include "internal.h"
#include "mastermind/solver/advice.h"

/* NULL means the strongest. */
bool read_strategy(Club *club, const char *name, Strategy *strategy);

/* Refuses while the current game is open and not practice. */
bool may_ask_for_help(Club *club);
bool refuse_help(Club *club);

/* Refuses the clues of an open game of the player's that counts. `source` is the game that they
 * come from, or NULL if they were typed. */
bool may_help_with(Club *club, const Position *asked, const GameRecord *source);

/* These two go around the solver's work. On a hosted club they hold a player to one piece of work
 * at a time, and to half of one processor. end_solving refuses for any result but SOLVED; it needs
 * the position to name the moves that contradict each other. */
bool begin_solving(Club *club);
bool end_solving(Club *club, SolveResult result, const Position *position);

bool get_advice(Club *club, const Position *position, Strategy strategy, Advice *advice);
json_t *advice_to_json(const Advice *advice);

bool read_clue(Club *club, const char *text, Board board, Clue *clue);
