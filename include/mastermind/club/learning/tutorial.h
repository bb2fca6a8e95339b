/* The first game: a few small tasks, each of which waits for a guess that does it. Nothing of it is
 * stored, and it needs no login. Starting a game leaves it. */
#pragma once

#include "mastermind/club/club.h"

/* Starts it, or shows where it stands. With a `code`, takes that as a try at the task. */
json_t *club_tutorial(Request *request, const char *code);

json_t *club_tutorial_stop(Request *request);
