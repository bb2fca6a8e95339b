#include "club/school/roster/pupil.h"

#include <string.h>

#include "club/arguments.h"
#include "club/school/roster/vocabulary.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"

enum { KEY_SIZE_MAX = 254 }; /* as long as an email address can be */

/* Exports wrap text in marks of direction, which take no room. */
static const char *text_in(const SheetRow *row, size_t column) {
    static const char *const INVISIBLE[] = {"\u200B", "\u200E", "\u200F", "\uFEFF", "\u00AD"};
    const char *text = sheet_cell(row, column);
    for (size_t i = 0; i < COUNT(INVISIBLE); i++)
        text = strstr(text, INVISIBLE[i]) ? text_replace(text, INVISIBLE[i], "") : text;
    text = text_squeeze(text);
    return text[strspn(text, "-–—")] ? text : NULL;
}

/* "3. Ann Lee (Guest)" */
static const char *without_number_or_remark(const char *name) {
    size_t digits = strspn(name, "0123456789");
    if (digits && name[digits] && strchr(".)", name[digits]) && name[digits + 1] == ' ')
        name += digits + 2;
    const char *remark = strstr(name, " (");
    return remark && name[strlen(name) - 1] == ')' ? arena_copy_bytes(name, (size_t)(remark - name))
                                                   : name;
}

static bool is_suffix(const char *text) {
    static const char *const SUFFIXES[] = {"jr", "sr", "ii", "iii", "iv"};
    return text_find(vocabulary_reduce(text), SUFFIXES, COUNT(SUFFIXES), &(size_t){0});
}

/* "García, Ana" is turned around. With no space after the comma, or with a digit, it is more likely
 * two cells, so the comma stays and is refused. */
static void take_whole_name(Pupil *pupil, const char *name) {
    pupil->name = name = without_number_or_remark(name);
    const char *suffix = "";
    const char *comma = strrchr(name, ',');
    if (comma && is_suffix(comma + 1)) {
        suffix = comma + 1;
        name = arena_copy_bytes(name, (size_t)(comma - name));
        pupil->name = text_squeeze(arena_printf("%s %s", name, suffix));
    }
    comma = strchr(name, ',');
    if (!comma || comma[1] != ' ' || strpbrk(name, "0123456789"))
        return;
    const char *surname = text_squeeze(arena_copy_bytes(name, (size_t)(comma - name)));
    pupil->surname = pupil->surname ? pupil->surname : surname;
    pupil->name = text_squeeze(arena_printf("%s %s %s", comma + 1, surname, suffix));
}

static const char *joined(const char *first, const char *second) {
    if (!first || !second)
        return first ? first : second;
    return arena_printf("%s %s", first, second);
}

/* "A" alone would put the first year's class with the third's. */
static const char *group_in(const SheetRow *row, const Layout *layout) {
    const char *group = text_in(row, layout->column[HEADING_GROUP]);
    if (group && layout->has_several_groups)
        group = text_squeeze(arena_copy_bytes(group, strcspn(group, ",")));
    if (group && text_length(group) == 1)
        return joined(text_in(row, layout->column[HEADING_YEAR]), group);
    return group && strcmp(vocabulary_reduce(group), "nogroups") == 0 ? NULL : group;
}

static const char *year_in(const SheetRow *row, const Layout *layout) {
    const char *year = text_in(row, layout->column[HEADING_YEAR]);
    return year && !layout->column[HEADING_GROUP] && argument_group(&(Error){0}, year) ? year
                                                                                       : NULL;
}

Pupil pupil_of(const SheetRow *row, const Layout *layout) {
    const size_t *column = layout->column;
    const char *password = sheet_cell(row, column[HEADING_PASSWORD]);
    const char *role = text_in(row, column[HEADING_ROLE]);
    const char *status = text_in(row, column[HEADING_STATUS]);
    bool is_masked = !password[strspn(password, "*•●")];
    Pupil pupil = {.line = row->line,
                   .surname = joined(text_in(row, column[HEADING_SURNAME]),
                                     text_in(row, column[HEADING_SECOND_SURNAME])),
                   .password = is_masked ? NULL : password,
                   .group = group_in(row, layout),
                   .year = year_in(row, layout),
                   .id = text_in(row, column[HEADING_ID]),
                   .email = text_in(row, column[HEADING_EMAIL]),
                   .login = text_in(row, column[HEADING_LOGIN]),
                   .has_left = status && vocabulary_mentions("left", status),
                   .is_staff = role && vocabulary_mentions("staff", role)};
    if (pupil.email && !strchr(pupil.email, '@'))
        pupil.email = NULL;

    const char *whole = text_in(row, column[HEADING_FULL_NAME]);
    const char *first = text_in(row, column[HEADING_FIRST_NAME]);
    if (whole)
        take_whole_name(&pupil, whole);
    else if (column[HEADING_FIRST_NAME])
        pupil.name = joined(first, pupil.surname);
    pupil.lacks_a_part =
        column[HEADING_FIRST_NAME] && column[HEADING_SURNAME] && (!first || !pupil.surname);
    return pupil;
}

/* There are pupils called Page and Max. One word is a label only in a row that has nothing of a
 * pupil's beside it, and then only if the list has surnames: see class_list.c. */
bool pupil_is_a_label(const Pupil *pupil) {
    size_t length = vocabulary_label_length(pupil->name);
    bool has_named_group = pupil->group && pupil->group[strspn(pupil->group, "0123456789.,% ")];
    bool is_someone = pupil->email || pupil->password;
    if (length > 1)
        return !is_someone &&
               !(has_named_group && !pupil->id && !strpbrk(pupil->name, "0123456789"));
    return length && !is_someone && !has_named_group && !pupil->login;
}

bool pupil_check(const Pupil *pupil, Error *error) {
    if (!pupil->name)
        return REFUSE(error, ERR_BAD_FILE, _("This row has no name."));
    if (strchr(pupil->name, ','))
        return REFUSE(error, ERR_BAD_FILE,
                      _("\"%s\" has a comma. Write a name as \"Surname, Name\", or give each "
                        "column a heading."),
                      text_excerpt(pupil->name));
    const char *const keys[] = {pupil->id, pupil->email};
    for (size_t i = 0; i < COUNT(keys); i++)
        if (keys[i] && (strlen(keys[i]) > KEY_SIZE_MAX || !text_is_clean(keys[i])))
            return REFUSE(error, ERR_BAD_FILE, _("\"%s\" is no ID or email address."),
                          text_excerpt(keys[i]));
    return (!pupil->group || argument_group(error, pupil->group)) && name_check(pupil->name, error);
}
