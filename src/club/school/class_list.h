/* Reading a class list, as a school's system, a spreadsheet or a person saved it. docs/teaching.md
 * says what is understood. */
#pragma once

#include "mastermind/club.h"
#include "mastermind/files.h"

/* ---- The headings of a class list: what each means, in English, Spanish and Catalan, and so which
 * column has what. */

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

/* ---- One row of a class list, as a pupil ---- */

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

/* ---- The words that class lists use, from data/roster-words.txt ---- */

/* Its letters and digits alone, without case or accents. */
const char *vocabulary_reduce(const char *text);

/* Whether a word that has been reduced is one of that kind. */
bool vocabulary_has(const char *kind, const char *word);

/* Whether any word of the text is of that kind. */
bool vocabulary_mentions(const char *kind, const char *text);

/* How many words the text has, if all are numbers or words of labels, and one is such as "Total" or
 * "Points". Else 0. */
size_t vocabulary_label_length(const char *text);

/* Whether two names have a word in common. */
bool vocabulary_share_a_word(const char *name, const char *other);
