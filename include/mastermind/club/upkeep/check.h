/* Working out every game, summary and rating again, to see that what is stored agrees. */
#pragma once

#include "mastermind/club/club.h"

/* It makes no club, and migrates one only to repair it. With `repair`, summaries that are wrong are
 * first worked out again from the games. */
json_t *club_check(Request *request, bool repair);
