/* The headings of a class list: what each means, in English, Spanish and Catalan, and so which
 * column has what. */
#pragma once

#include "mastermind/base/error.h"
#include "mastermind/base/sheets/sheet.h"

typedef enum {
    HEADING_NONE,
    HEADING_NAME,      /* the whole name; or beside a surname, the first name */
    HEADING_FULL_NAME, /* the whole name, whatever else there is */
    HEADING_PUPIL,     /* the name, unless another column is */
    HEADING_FIRST_NAME,
    HEADING_SURNAME,
    HEADING_SECOND_SURNAME,
    HEADING_PASSWORD,
    HEADING_GROUP,
    HEADING_CLASS, /* the group, unless another column is */
    HEADING_YEAR,  /* which goes before a group that is only a letter, or stands for none */
    HEADING_ID,
    HEADING_BARE_ID, /* the ID, unless another column is */
    HEADING_EMAIL,
    HEADING_LOGIN,
    HEADING_ROLE,
    HEADING_STATUS,
    HEADING_COUNT
} Heading;

/* As replies name those that a settled layout uses. NULL for the others. */
extern const char *const HEADING_USES[HEADING_COUNT];

/* Which column, from 1, has each meaning. 0 for none. */
typedef struct {
    size_t column[HEADING_COUNT];
    size_t known; /* how many headings were understood; 0 unless one is of names */
    const char
        *repeated; /* a heading of names or passwords that means the same as an earlier one */
    bool has_several_groups; /* a cell may list them */
} Layout;

/* Letter case, accents, spaces, punctuation and a remark in brackets make no difference. */
Layout layout_of(const SheetRow *row);

/* Leaves one way to make the name, one group and one ID. */
bool layout_settle(Layout *layout, Error *error);
