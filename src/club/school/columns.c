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

const char *vocabulary_next_word(const char **cursor) {
    while (**cursor && !is_of_a_word(**cursor))
        ++*cursor;
    const char *start = *cursor;
    while (is_of_a_word(**cursor))
        ++*cursor;
    return *start ? arena_copy_bytes(start, (size_t)(*cursor - start)) : NULL;
}

bool vocabulary_mentions(const char *kind, const char *text) {
    const char *cursor = text_simplify(text);
    for (const char *word = NULL; (word = vocabulary_next_word(&cursor));)
        if (vocabulary_has(kind, word))
            return true;
    return false;
}

size_t vocabulary_label_length(const char *text) {
    const char *cursor = text_simplify(text);
    size_t length = 0;
    bool is_telling = false;
    for (const char *word = NULL; (word = vocabulary_next_word(&cursor)); length++) {
        bool tells = vocabulary_has("label", word);
        if (!tells && !isdigit((unsigned char)*word) && word[1] &&
            !vocabulary_has("in a label", word))
            return 0;
        is_telling |= tells;
    }
    return is_telling ? length : 0;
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

static Heading meaning_of_word(const char *reduced) {
    for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
        if (vocabulary_has(KINDS[meaning], reduced))
            return meaning;
    return HEADING_NONE;
}

static const char *before_bracket(const char *heading) {
    return arena_copy_bytes(heading, strcspn(heading, "(["));
}

static Heading listed_meaning_of(const char *heading) {
    Heading meaning = meaning_of_word(vocabulary_reduce(heading));
    return meaning ? meaning : meaning_of_word(vocabulary_reduce(before_bracket(heading)));
}

/* "studentLastName" has three words. */
static const char *with_words_apart(const char *heading) {
    char *spaced = arena_alloc(2 * strlen(heading) + 1);
    for (char *out = spaced; *heading; heading++) {
        *out++ = *heading;
        if (islower((unsigned char)heading[0]) && isupper((unsigned char)heading[1]))
            *out++ = ' ';
    }
    return spaced;
}

/* "Student Last" is a surname, and "Section Name" a class. "Parent Name" is nothing. */
static Heading composed_meaning_of(const char *heading) {
    if (strpbrk(heading, SEPARATORS)) /* It may be two headings, split at the wrong separator. */
        return HEADING_NONE;
    const char *cursor = text_simplify(with_words_apart(text_squeeze(before_bracket(heading))));
    const char *kept = "";
    const char *without_name = "";
    for (const char *word = NULL; (word = vocabulary_next_word(&cursor));) {
        if (vocabulary_has("filler", word) || vocabulary_has("pupil", word))
            continue;
        kept = text_listing(kept, "", word);
        if (!vocabulary_has("name", word))
            without_name = text_listing(without_name, "", word);
    }
    Heading meaning = meaning_of_word(kept);
    Heading named = meaning_of_word(without_name);
    return !meaning && named >= HEADING_GROUP && named <= HEADING_YEAR ? named : meaning;
}

static const char *heading_in(const SheetRow *row, size_t column) {
    const char *heading = without_number(sheet_cell(row, column));
    return row->is_broken || strlen(heading) > LONGEST_HEADING ? "" : heading;
}

/* A heading that is listed counts before one that is put together from known words. */
Layout layout_of(const SheetRow *row) {
    Layout layout = {0};
    bool is_known[SHEET_COLUMNS_MAX + 1] = {0};
    for (size_t column = 1; column <= row->count; column++) {
        const char *heading = heading_in(row, column);
        Heading meaning = *heading ? listed_meaning_of(heading) : HEADING_NONE;
        if (meaning == HEADING_NONE)
            continue;
        if (layout.column[meaning] && meaning <= HEADING_PASSWORD)
            layout.repeated = column;
        if (!layout.column[meaning])
            layout.column[meaning] = column;
        layout.has_several_groups |= vocabulary_has("several groups", vocabulary_reduce(heading));
        is_known[column] = true;
        layout.known++;
    }
    for (size_t column = 1; column <= row->count; column++) {
        const char *heading = is_known[column] ? "" : heading_in(row, column);
        Heading meaning = *heading ? composed_meaning_of(heading) : HEADING_NONE;
        bool has_full_name = layout.column[HEADING_FULL_NAME] || layout.column[HEADING_FIRST_NAME];
        if (meaning && !layout.column[meaning] && !(meaning == HEADING_NAME && has_full_name)) {
            layout.column[meaning] = column;
            layout.known++;
        }
    }
    bool has_names = false;
    for (Heading meaning = HEADING_NAME; meaning <= HEADING_SURNAME; meaning++)
        has_names |= layout.column[meaning] != 0;
    layout.known = has_names ? layout.known : 0;
    return layout;
}

/* A reply's "first_name" is "first" for short. */
static bool find_use(const char *word, Heading *use) {
    const char *name = strcmp(word, "first") == 0 ? HEADING_USES[HEADING_FIRST_NAME] : word;
    for (*use = HEADING_COUNT - 1; *use > HEADING_NONE; --*use)
        if (HEADING_USES[*use] && strcmp(name, HEADING_USES[*use]) == 0)
            return true;
    return strcmp(word, "none") == 0;
}

static void choose(Layout *layout, Heading use, size_t column) {
    bool is_of_names = use == HEADING_FULL_NAME || use == HEADING_FIRST_NAME;
    for (Heading other = HEADING_NAME; other < HEADING_COUNT; other++)
        if (layout->column[other] == column || (is_of_names && other <= HEADING_FIRST_NAME))
            layout->column[other] = 0;
    if (use)
        layout->column[use] = column;
    if (column == layout->repeated || (use && use <= HEADING_PASSWORD))
        layout->repeated = 0;
}

bool layout_choose(Layout *layout, const char *choices, Error *error) {
    char *rest = arena_copy(choices);
    for (char *choice = NULL; (choice = strsep(&rest, ","));) {
        const char *word = text_fold(text_squeeze(strsep(&choice, "=")));
        Heading use = HEADING_NONE;
        int64_t column = 0;
        if (!find_use(word, &use))
            return REFUSE(error, ERR_USAGE,
                          _("A column cannot be \"%s\". It can be one of these: %s."),
                          text_excerpt(word),
                          "name, first, surname, second_surname, group, year, id, email, login, "
                          "password, role, status, none");
        if (!choice || !text_to_number(text_squeeze(choice), 1, SHEET_COLUMNS_MAX, &column))
            return REFUSE(error, ERR_USAGE, _("Give each column's number, as in %s=2."), word);
        choose(layout, use, (size_t)column);
    }
    return true;
}

static void fall_back(size_t column[], Heading wanted, Heading other) {
    if (!column[wanted])
        column[wanted] = column[other];
    column[other] = 0;
}

bool layout_settle(Layout *layout, Error *error) {
    size_t *column = layout->column;
    fall_back(column, HEADING_GROUP, HEADING_CLASS);
    fall_back(column, HEADING_ID, HEADING_BARE_ID);
    if (!column[HEADING_FIRST_NAME])
        fall_back(column, HEADING_NAME, HEADING_PUPIL);
    bool is_first_name = column[HEADING_SURNAME] && !column[HEADING_FIRST_NAME];
    fall_back(column, is_first_name ? HEADING_FIRST_NAME : HEADING_FULL_NAME, HEADING_NAME);
    if (column[HEADING_FULL_NAME])
        column[HEADING_FIRST_NAME] = 0;
    if (layout->repeated)
        return REFUSE(error, ERR_BAD_FILE,
                      _("The heading of column %zu means the same as an earlier one."),
                      layout->repeated);
    return column[HEADING_FULL_NAME] || column[HEADING_FIRST_NAME] ||
           REFUSE(error, ERR_BAD_FILE, _("It is not clear which column has the names."));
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
    bool is_error = *text == '#' && vocabulary_has("error", vocabulary_reduce(text));
    return text[strspn(text, "-–—")] && !is_error ? text : NULL;
}

/* Many pupils may have the ID "N/A", "?" or "0". */
static const char *id_in(const SheetRow *row, size_t column) {
    const char *id = text_in(row, column);
    const char *word = id ? vocabulary_reduce(id) : "";
    return word[strspn(word, "0")] && !vocabulary_has("no value", word) ? id : NULL;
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

static const char *without_commas(const char *text) {
    return text ? text_squeeze(text_replace(text, ",", " ")) : NULL;
}

/* "A" alone would put the first year's class with the third's. */
static const char *group_in(const SheetRow *row, const Layout *layout) {
    const char *group = text_in(row, layout->column[HEADING_GROUP]);
    if (group && layout->has_several_groups)
        group = text_squeeze(arena_copy_bytes(group, strcspn(group, ",")));
    if (group && text_length(group) == 1)
        return joined(text_in(row, layout->column[HEADING_YEAR]), group);
    return group && text_length(group) > 2 && vocabulary_has("no value", vocabulary_reduce(group))
               ? NULL
               : group;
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
                   .surname = without_commas(joined(text_in(row, column[HEADING_SURNAME]),
                                                    text_in(row, column[HEADING_SECOND_SURNAME]))),
                   .password = is_masked ? NULL : password,
                   .group = group_in(row, layout),
                   .year = year_in(row, layout),
                   .id = id_in(row, column[HEADING_ID]),
                   .email = text_in(row, column[HEADING_EMAIL]),
                   .login = text_in(row, column[HEADING_LOGIN]),
                   .has_left = status && vocabulary_mentions("left", status),
                   .is_staff =
                       role && (vocabulary_mentions("staff", role) ||
                                (layout->has_pupils_role && !vocabulary_mentions("pupil", role)))};
    if (pupil.email && !strchr(pupil.email, '@'))
        pupil.email = NULL;

    const char *whole = text_in(row, column[HEADING_FULL_NAME]);
    const char *first = text_in(row, column[HEADING_FIRST_NAME]);
    if (whole)
        take_whole_name(&pupil, whole);
    else if (column[HEADING_FIRST_NAME])
        pupil.name = joined(without_commas(first), pupil.surname);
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
