/* What goes around the solver's work. All of it runs outside a transaction. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/solver/advice.h"

/* NULL means the strongest. */
bool solving_read_strategy(Request *request, const char *name, Strategy *strategy);

/* Where the solver is rationed, these hold a player to one piece of work at a time, and to half of
 * one processor: a request that comes too soon is refused, with the error's `not_before`.
 * solving_end refuses any result but SOLVED; it needs the position to name the moves that
 * contradict each other. */
bool solving_begin(Request *request);
bool solving_end(Request *request, SolveResult result, const Position *position);

bool solving_advice(Request *request, const Position *position, Strategy strategy, Advice *advice);
bool solving_may_be_secret(const Position *position, Code code);
json_t *solving_advice_to_json(const Position *position, const Advice *advice);
