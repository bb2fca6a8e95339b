/* Giving each pupil of a class list an account: the one that they have, or a new one. */
#pragma once

#include "club/school/roster/class_list.h"
#include "mastermind/club/club.h"

/* Returns a row for each, and adds to the list's problems. `hashes` has one for each pupil who is
 * to be let in. If it is NULL, this is a preview, and nothing is written. */
json_t *enrolment_of(Request *request, ClassList *list, const char *const hashes[]);
