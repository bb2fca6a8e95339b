/* Reading a class list, as a school's system, a spreadsheet or a person saved it. docs/teaching.md
 * says what is understood. */
#pragma once

#include "mastermind/club.h"
#include "mastermind/files.h"
#include "mastermind/records.h"

#define SEPARATORS ",;\t|"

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
    size_t
        repeated; /* a column of names or passwords whose heading means what an earlier one does */
    bool has_several_groups; /* a cell may list them */
    bool has_pupils_role;    /* some row's role says "student", so that other roles are no pupils */
} Layout;

/* Letter case, accents, spaces, punctuation and a remark in brackets make no difference. */
Layout layout_of(const SheetRow *row);

/* Applies choices such as "first=2,surname=3,none=5" in their order, over what the headings say. */
bool layout_choose(Layout *layout, const char *choices, Error *error);

/* Leaves one way to make the name, one group and one ID. False if that would take a guess. */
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
    /* `format`, `heading_line`, the `columns` that were used, whether those are `columns_unclear`,
     * the `first_lines` to choose them by, the rows `passed_over`, `other_sheets`, and the
     * `problems` of the rows that are not sound. */
    json_t *report;
} ClassList;

/* False only if no row can be read. */
bool class_list_read(const char *bytes, size_t size, ListFormat format, ClassList *list,
                     Error *error);

/* Moves the error, if it is set, to the list's problems. Returns that problem, or NULL. */
json_t *class_list_blame(ClassList *list, int64_t line, Error *error);

void class_list_refuse_twice(Error *error, int64_t earlier_line);

/* ---- Finding the account that a pupil has already ---- */

/* The second and the third are in doubt: only an ID or an address agrees, or only the name. */
typedef enum { MATCH_NONE, MATCH_KEY_ONLY, MATCH_NAME_ONLY, MATCH_LIKELY, MATCH_SURE } Certainty;

typedef struct {
    Certainty certainty;
    Listing listing;
    const char *doubt; /* a sentence that shows both, if it is in doubt; else NULL */
} Match;

typedef struct Matcher Matcher;

/* In the arena. The store must not change while it is used. */
Matcher *matcher_for(Store *store, const ClassList *list);

/* Refuses a pupil who could be any of several players. */
Match matcher_find(Matcher *matcher, const Pupil *pupil, Error *error);

/* Notes that the row on that line has the account. The second gives that line, or 0. */
void matcher_take(Matcher *matcher, Id player, int64_t line);
int64_t matcher_taken_by(const Matcher *matcher, Id player);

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

/* Moves past the next word of a text that has been simplified, and returns it; or NULL. */
const char *vocabulary_next_word(const char **cursor);
