/* The part of `admin check` that decides whether a copy is worth having. */
#pragma once

#include "mastermind/club/club.h"

/* Whether the club at `path` has a fault that cannot be repaired. If not, `games` is set to the
 * number of its finished games. */
bool check_finds_damage(Request *request, const char *path, int64_t *games);
