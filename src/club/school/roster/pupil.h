/* One row of a class list, as a pupil. */
#pragma once

#include "club/school/roster/headings.h"

/* In the arena. What the row does not have is NULL. */
typedef struct {
    int64_t line;
    const char *name;
    const char *surname;
    const char *password;
    const char *group;
    const char *year; /* if the list has no groups, and it would do for one */
    const char *id;
    const char *email;
    const char *login;
    bool is_staff;
    bool has_left;
    bool lacks_a_part; /* of a name that is in two columns */
} Pupil;

/* Checks nothing. */
Pupil pupil_of(const SheetRow *row, const Layout *layout);

/* Whether the name is a label such as "Total 28" or "Points Possible", and not somebody's. */
bool pupil_is_a_label(const Pupil *pupil);

bool pupil_check(const Pupil *pupil, Error *error);
