/* A form can come twice, by a double tap or a retry after a lost reply, or come from a page that is
 * out of date. One that makes a move says which `turn` it is for, so that it cannot make the next.
 */
#pragma once

#include "web/worker/visit.h"

/* NULL if the call is still to be run, and after refusing one whose turn has passed. For a guess
 * that has been made already, what its first sending was answered with. */
json_t *repeats_check(Visit *visit, const Call *call);
