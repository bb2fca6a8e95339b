/* Reading a class list, as a school's system, a spreadsheet or a person saved it. docs/teaching.md
 * says what is understood. */
#pragma once

#include "club/school/roster/pupil.h"
#include "mastermind/base/error.h"

enum { CLASS_LIST_NAMES_MAX = 100000 };

/* In the arena. */
typedef struct {
    Pupil *pupils; /* those whose rows are sound */
    size_t count;
    /* `format`, `heading_line`, the `columns` that were used, the rows `passed_over`,
     * `other_sheets`, and the `problems` of the rows that are not sound. */
    json_t *report;
} ClassList;

/* False only if no row can be read. */
bool class_list_read(const char *bytes, size_t size, const char *encoding, ClassList *list,
                     Error *error);

/* Moves the error, if it is set, to the list's problems. */
void class_list_blame(ClassList *list, int64_t line, Error *error);

void class_list_refuse_twice(Error *error, int64_t earlier_line);
