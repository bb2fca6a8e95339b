/* What the columns of a class list mean, in English, Spanish and Catalan. */
#include <ctype.h>
#include <string.h>

#include "club/internal.h"
#include "club/school/class_list.h"

/* ---- The words that lists use ---- */

static bool is_of_a_word(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte > 0x7F;
}

const char *vocabulary_reduce(const char *text) {
    char *reduced =
        arena_copy(text_is_clean(text) ? text_simplify(text) : text_simplify(text_squeeze(text)));
    char *out = reduced;
    for (const char *in = reduced; *in; in++)
        if (is_of_a_word(*in))
            *out++ = *in;
    *out = '\0';
    return reduced;
}

/* A kind's lines start with it and a colon, and have a space before each word. */
bool vocabulary_has(const char *kind, const char *word) {
    size_t kind_size = strlen(kind);
    size_t size = strlen(word);
    for (const char *line = embedded_text("data/roster-words.txt", 0); size && *line;
         line = strchr(line, '\n') + 1) {
        if (strncmp(line, kind, kind_size) != 0 || line[kind_size] != ':')
            continue;
        for (const char *gap = line + kind_size + 1; *gap == ' ';
             gap += 1 + strcspn(gap + 1, " \n"))
            if (strcspn(gap + 1, " \n") == size && strncmp(gap + 1, word, size) == 0)
                return true;
    }
    return false;
}

/* The next word of a text that has been simplified, or NULL. */
static const char *next_word(const char **cursor) {
    while (**cursor && !is_of_a_word(**cursor))
        ++*cursor;
    const char *start = *cursor;
    while (is_of_a_word(**cursor))
        ++*cursor;
    return *start ? arena_copy_bytes(start, (size_t)(*cursor - start)) : NULL;
}

bool vocabulary_mentions(const char *kind, const char *text) {
    const char *cursor = text_simplify(text);
    for (const char *word = NULL; (word = next_word(&cursor));)
        if (vocabulary_has(kind, word))
            return true;
    return false;
}

size_t vocabulary_label_length(const char *text) {
    const char *cursor = text_simplify(text);
    size_t length = 0;
    bool is_telling = false;
    for (const char *word = NULL; (word = next_word(&cursor)); length++) {
        bool tells = vocabulary_has("label", word);
        if (!tells && !isdigit((unsigned char)*word) && word[1] &&
            !vocabulary_has("in a label", word))
            return 0;
        is_telling |= tells;
    }
    return is_telling ? length : 0;
}

bool vocabulary_share_a_word(const char *name, const char *other) {
    const char *cursor = text_simplify(name);
    for (const char *word = NULL; (word = next_word(&cursor));) {
        const char *others = text_simplify(other);
        for (const char *each = NULL; (each = next_word(&others));)
            if (strcmp(word, each) == 0)
                return true;
    }
    return false;
}

/* ---- Headings ---- */

enum { LONGEST_HEADING = 80 };

const char *const HEADING_USES[HEADING_COUNT] = {
    [HEADING_FULL_NAME] = "name",    [HEADING_FIRST_NAME] = "first_name",
    [HEADING_SURNAME] = "surname",   [HEADING_SECOND_SURNAME] = "second_surname",
    [HEADING_PASSWORD] = "password", [HEADING_GROUP] = "group",
    [HEADING_YEAR] = "year",         [HEADING_ID] = "id",
    [HEADING_EMAIL] = "email",       [HEADING_LOGIN] = "login",
    [HEADING_ROLE] = "role",         [HEADING_STATUS] = "status"};

/* The words of data/roster-words.txt that each goes by. */
static const char *const KINDS[HEADING_COUNT] = {[HEADING_NAME] = "name",
                                                 [HEADING_FULL_NAME] = "full name",
                                                 [HEADING_PUPIL] = "pupil",
                                                 [HEADING_FIRST_NAME] = "first name",
                                                 [HEADING_SURNAME] = "surname",
                                                 [HEADING_SECOND_SURNAME] = "second surname",
                                                 [HEADING_PASSWORD] = "password",
                                                 [HEADING_GROUP] = "group",
                                                 [HEADING_CLASS] = "class",
                                                 [HEADING_YEAR] = "year",
                                                 [HEADING_ID] = "id",
                                                 [HEADING_BARE_ID] = "bare id",
                                                 [HEADING_EMAIL] = "email",
                                                 [HEADING_LOGIN] = "login",
                                                 [HEADING_ROLE] = "role",
                                                 [HEADING_STATUS] = "status"};

/* "02_NOM" */
static const char *without_number(const char *heading) {
    size_t digits = strspn(heading, "0123456789");
    return digits && heading[digits] == '_' ? heading + digits + 1 : heading;
}

static Heading meaning_of(const char *heading) {
    if (!*heading || strlen(heading) > LONGEST_HEADING)
        return HEADING_NONE;
    const char *forms[] = {vocabulary_reduce(heading),
                           vocabulary_reduce(arena_copy_bytes(heading, strcspn(heading, "([")))};
    for (size_t form = 0; form < COUNT(forms); form++)
        for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
            if (vocabulary_has(KINDS[meaning], forms[form]))
                return meaning;
    return HEADING_NONE;
}

Layout layout_of(const SheetRow *row) {
    Layout layout = {0};
    bool has_names = false;
    for (size_t column = 1; !row->is_broken && column <= row->count; column++) {
        const char *heading = without_number(sheet_cell(row, column));
        Heading meaning = meaning_of(heading);
        if (meaning == HEADING_NONE)
            continue;
        if (layout.column[meaning] && meaning <= HEADING_PASSWORD)
            layout.repeated = sheet_cell(row, column);
        if (!layout.column[meaning])
            layout.column[meaning] = column;
        layout.has_several_groups |= vocabulary_has("several groups", vocabulary_reduce(heading));
        has_names |= meaning <= HEADING_SURNAME;
        layout.known++;
    }
    return has_names ? layout : (Layout){0};
}

static void fall_back(size_t column[], Heading wanted, Heading other) {
    if (!column[wanted])
        column[wanted] = column[other];
    column[other] = 0;
}

bool layout_settle(Layout *layout, Error *error) {
    size_t *column = layout->column;
    if (layout->repeated)
        return REFUSE(error, ERR_BAD_FILE,
                      _("Two columns have the meaning of \"%s\". Remove or rename one."),
                      text_excerpt(layout->repeated));
    fall_back(column, HEADING_GROUP, HEADING_CLASS);
    fall_back(column, HEADING_ID, HEADING_BARE_ID);
    if (!column[HEADING_FIRST_NAME])
        fall_back(column, HEADING_NAME, HEADING_PUPIL);
    bool is_first_name = column[HEADING_SURNAME] && !column[HEADING_FIRST_NAME];
    fall_back(column, is_first_name ? HEADING_FIRST_NAME : HEADING_FULL_NAME, HEADING_NAME);
    if (column[HEADING_FULL_NAME])
        column[HEADING_FIRST_NAME] = 0;
    return column[HEADING_FULL_NAME] || column[HEADING_FIRST_NAME] ||
           REFUSE(error, ERR_BAD_FILE, _("There is a column of surnames, but none of names."));
}

/* ---- A row as a pupil ---- */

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
