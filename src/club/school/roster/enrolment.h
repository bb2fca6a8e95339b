/* Giving each pupil of a class list an account: the one that they have, or a new one. */
#pragma once

#include "club/school/roster/class_list.h"
#include "mastermind/club/club.h"

/* Within a write transaction. Returns a row for each, and adds to the list's problems. `hashes` has
 * one for each pupil who is to be let in, and may itself be NULL for a rehearsal. */
json_t *enrolment_of(Request *request, ClassList *list, const char *const hashes[]);
