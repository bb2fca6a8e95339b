/* Reading a class list as a school's system saved it, with its titles, sections and totals.
 * Every row becomes a pupil, a problem, or a row that is reported as passed over. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "club/school/class_list.h"

/* ---- From bytes to rows ---- */

typedef struct {
    Spreadsheet sheet;
    const char *format;   /* "xlsx", or the text's encoding */
    json_t *other_sheets; /* the names of those that have anything in them, and were not read */
} Source;

enum { TITLE_ROWS_MAX = 100, NO_SEPARATOR = '\x1F' };

/* Of the first rows, the one with the most headings that we know. */
typedef struct {
    size_t rows; /* up to and with it; 0 if there is none */
    size_t known;
    size_t width;
} Headings;

/* A later table may have more, so the search ends once a row of several has rows of its own. */
static Headings find_headings(const Spreadsheet *sheet) {
    Headings best = {0};
    for (size_t i = 0; i < MIN(sheet->count, TITLE_ROWS_MAX); i++) {
        size_t known = layout_of(&sheet->rows[i]).known;
        if (known > best.known)
            best = (Headings){i + 1, known, sheet->rows[i].width};
        else if (best.known > 1 && sheet->rows[i].count > 1)
            break;
    }
    return best;
}

static bool read_workbook(const char *bytes, size_t size, Source *source, Error *error) {
    Workbook workbook;
    if (!xlsx_read(bytes, size, &workbook, error))
        return false;
    const Spreadsheet *chosen = NULL;
    for (const Spreadsheet *sheet = workbook.sheets; sheet < workbook.sheets + workbook.count;
         sheet++)
        if (sheet->count &&
            (!chosen || (!find_headings(chosen).rows && find_headings(sheet).known > 1)))
            chosen = sheet;
    for (const Spreadsheet *sheet = workbook.sheets; sheet < workbook.sheets + workbook.count;
         sheet++)
        if (sheet->count && sheet != chosen)
            json_array_append(source->other_sheets, json_string(text_excerpt(sheet->name)));
    source->sheet = chosen ? *chosen : (Spreadsheet){0};
    source->format = "xlsx";
    return true;
}

static const char *decode(const char *bytes, size_t size, const char *encoding, Source *source,
                          Error *error) {
    FILE *file = fmemopen((void *)bytes, size, "r");
    Decoder *decoder = decoder_open(file, encoding, error);
    Capture lines;
    FILE *out = capture_begin(&lines);
    for (const char *line = NULL; decoder && (line = decoder_next_line(decoder, INT32_MAX, error));)
        fprintf(out, "%s\n", line);
    source->format = decoder ? decoder_encoding(decoder) : NULL;
    decoder_close(decoder);
    fclose(file);
    const char *text = capture_end(&lines);
    if (error->way_out.way == WAY_CHOOSE_ENCODING)
        error_append(error, _("Save the list as \"CSV UTF-8\" or .xlsx, or choose its encoding."));
    return failed(error) ? NULL : text;
}

/* The one that finds the most headings. Without any, a comma and a space are part of a name, as in
 * "Lee, Ann", unless the list is known to have columns. */
static char choose_separator(const char *text, bool has_columns) {
    char chosen = NO_SEPARATOR;
    Headings best = {0};
    for (const char *separator = SEPARATORS; *separator; separator++) {
        ArenaMark mark = arena_mark();
        Spreadsheet start = delimited_read(text, 1, *separator, TITLE_ROWS_MAX, &(Error){0});
        Headings found = find_headings(&start);
        arena_release(mark);
        if (found.known > best.known || (found.known == best.known && found.width > best.width)) {
            best = found;
            chosen = *separator;
        }
    }
    if (best.width > 1)
        return chosen;
    const char *other = strpbrk(text, ";\t|");
    if (other)
        return *other;
    const char *comma = strchr(text, ',');
    return comma && (has_columns || comma[1] != ' ') ? ',' : NO_SEPARATOR;
}

static bool read_text(const char *bytes, size_t size, ListFormat format, Source *source,
                      Error *error) {
    const char *text = decode(bytes, size, format.encoding, source, error);
    if (!text)
        return false;
    const char *declared = text + (*text == '"'); /* Excel's first line "sep=;" */
    if (strncasecmp(declared, "sep=", 4) == 0 && declared[4] > 0 && !strchr("\"\r\n", declared[4]))
        source->sheet =
            delimited_read(text + delimited_line_size(text), 2, declared[4], SIZE_MAX, error);
    else
        source->sheet =
            delimited_read(text, 1, choose_separator(text, format.columns), SIZE_MAX, error);
    return !failed(error);
}

static bool source_read(const char *bytes, size_t size, ListFormat format, Source *source,
                        Error *error) {
    *source = (Source){.other_sheets = json_array()};
    return xlsx_may_be(bytes, size) ? read_workbook(bytes, size, source, error)
                                    : read_text(bytes, size, format, source, error);
}

/* ---- From rows to pupils ---- */

enum { CLASS_LIST_NAMES_MAX = 100000 };

enum { TITLES_LIKE_NAMES_MAX = 2, REPORTED_MAX = 1000 };

typedef struct {
    const Spreadsheet *sheet;
    const SheetRow *headings; /* or NULL */
    size_t first_row;         /* after them */
    bool is_as_told;          /* the columns have been chosen */
    Layout layout;
    ClassList *list;
    bool has_surnames;    /* most of its names are of several words */
    size_t last_full_row; /* with more than one cell */
    int64_t section_line; /* where the section that is being read began */
    json_t *seen;         /* the line of each pupil, by what tells them from the others */
} Reader;

static void report(ClassList *list, const char *key, json_t *item) {
    if (json_array_size(field(list->report, key)) < REPORTED_MAX)
        json_array_append(field(list->report, key), item);
}

json_t *class_list_blame(ClassList *list, int64_t line, Error *error) {
    if (!failed(error))
        return NULL;
    json_t *problem =
        json_pack("{s:I, s:s, s:n}", "line", (json_int_t)line, "message", error->message, "known");
    report(list, "problems", problem);
    error_clear(error);
    return problem;
}

static const char *clean_excerpt(const char *text) {
    char *excerpt = arena_copy(text_excerpt(text));
    text_scrub(excerpt);
    return excerpt;
}

static const char *excerpt_of(const SheetRow *row) {
    const char *text = "";
    for (size_t column = 1, shown = 0; column <= row->count && shown < 2; column++) {
        shown += *sheet_cell(row, column) != '\0';
        text = text_squeeze(text_listing(text, " ", sheet_cell(row, column)));
    }
    return clean_excerpt(text);
}

static void pass_over(Reader *reader, const SheetRow *row, const char *reason) {
    if (row->count)
        report(reader->list, "passed_over",
               json_pack("{s:I, s:s, s:s}", "line", (json_int_t)row->line, "text", excerpt_of(row),
                         "reason", reason));
}

/* ---- Sections ---- */

static bool has_the_headings(const Reader *reader, const SheetRow *row) {
    const SheetRow *headings = reader->headings;
    bool same = headings && row->count == headings->count;
    for (size_t column = 1; same && column <= row->count; column++)
        same = strcasecmp(sheet_cell(row, column), sheet_cell(headings, column)) == 0;
    return same;
}

static bool has_other_headings(const Reader *reader, const SheetRow *row) {
    bool follows_title =
        row > reader->sheet->rows && row[-1].line == reader->section_line && row[-1].count == 1;
    return row->count > 1 && !has_the_headings(reader, row) &&
           layout_of(row).known > (follows_title ? 0 : 1);
}

/* A title stands alone after a gap, and has headings under it. In a list of one column it might be
 * a pupil, so it is not taken for one. */
static bool is_title(const Reader *reader, size_t index) {
    const Spreadsheet *sheet = reader->sheet;
    if (!reader->headings || reader->headings->count < 2 || sheet->rows[index].count != 1 ||
        sheet->rows[index - 1].count)
        return false;
    size_t next = index + 1 + (index + 1 < sheet->count && !sheet->rows[index + 1].count);
    return next < sheet->count && sheet->rows[next].count > 1 &&
           layout_of(&sheet->rows[next]).known > 0;
}

static bool names_the_staff(const SheetRow *row) {
    return row->count == 1 && vocabulary_has("staff", vocabulary_reduce(sheet_cell(row, 1)));
}

/* ---- Rows that are no pupils ---- */

/* Such as "Printed on 1/10/2026" under a table, or "Tutor: Mr Roe" within it. */
static bool is_a_note(const Reader *reader, size_t index) {
    const SheetRow *row = &reader->sheet->rows[index];
    bool stands_apart =
        index > reader->last_full_row && index > 0 && !reader->sheet->rows[index - 1].count;
    bool is_table = reader->headings && reader->headings->count > 1;
    const char *text = sheet_cell(row, 1);
    return row->count == 1 &&
           (strchr(text, ':') || (is_table && stands_apart && strpbrk(text, "0123456789")));
}

static bool is_no_pupil(const Reader *reader, size_t index, const Pupil *pupil) {
    const SheetRow *row = &reader->sheet->rows[index];
    bool is_keyless = !pupil->id && !pupil->email && !pupil->login && !pupil->password;
    if (is_a_note(reader, index))
        return true;
    if (!pupil->name)
        return (is_keyless && !pupil->group) || vocabulary_label_length(excerpt_of(row));
    if (pupil_is_a_label(pupil))
        return reader->has_surnames || strchr(pupil->name, ' ');
    /* A gradebook has rows above its pupils for the dates and the points of its columns. */
    bool has_keys = reader->layout.column[HEADING_ID] || reader->layout.column[HEADING_EMAIL];
    return pupil->lacks_a_part && is_keyless && has_keys && !pupil->group && !reader->list->count;
}

/* ---- Pupils ---- */

void class_list_refuse_twice(Error *error, int64_t earlier_line) {
    error_set(
        error, ERR_BAD_FILE,
        _("The same name is on line %lld. Tell the two apart, with an initial or a column of IDs."),
        (long long)earlier_line);
}

/* Brothers and sisters may share an email address, so it counts only together with the name. */
static const char *key_of(const Pupil *pupil) {
    const char *email = pupil->email ? text_fold(pupil->email) : "";
    return arena_printf("%s\n%s", pupil->id ? listing_id_key(pupil->id) : email,
                        name_key(pupil->name));
}

/* Each group may number its pupils from 1. */
static const char *id_in_group_of(const Pupil *pupil) {
    const char *group = pupil->group ? pupil->group : pupil->year;
    return arena_printf("\n\n%s\n%s", listing_id_key(pupil->id), text_fold(group ? group : ""));
}

/* False for one who has been listed in an earlier section, or with the error set. */
static bool is_new_to_list(Reader *reader, const Pupil *pupil, Error *error) {
    int64_t same = json_integer_value(json_object_get(reader->seen, key_of(pupil)));
    int64_t other =
        pupil->id ? json_integer_value(json_object_get(reader->seen, id_in_group_of(pupil))) : 0;
    if (same && !pupil->id && !pupil->email)
        class_list_refuse_twice(error, same);
    else if (same ? same > reader->section_line : other != 0)
        error_set(error, ERR_BAD_FILE, _("The ID %s is on line %lld too."),
                  text_excerpt(pupil->id ? pupil->id : pupil->email),
                  (long long)(same ? same : other));
    return !same && !other;
}

static void add_pupil(Reader *reader, const Pupil *pupil) {
    ClassList *list = reader->list;
    field_set(reader->seen, key_of(pupil), json_integer(pupil->line));
    if (pupil->id)
        field_set(reader->seen, id_in_group_of(pupil), json_integer(pupil->line));
    list->pupils = arena_grow(list->pupils, list->count, sizeof *pupil);
    list->pupils[list->count++] = *pupil;
}

static bool check_shape(const Reader *reader, const SheetRow *row, Error *error) {
    if (row->is_broken)
        return REFUSE(error, ERR_BAD_FILE,
                      _("A double quote is not closed, or stands inside a cell."));
    return !reader->headings || row->count <= reader->headings->width ||
           REFUSE(error, ERR_BAD_FILE,
                  _("This row has more cells than there are headings. Is there a separator inside "
                    "a name?"));
}

static void take_row(Reader *reader, size_t index) {
    const SheetRow *row = &reader->sheet->rows[index];
    ClassList *list = reader->list;
    Pupil pupil = pupil_of(row, &reader->layout);
    Error error = {0};
    const size_t *column = reader->layout.column;
    bool continues_pupil = sheet_cell_is_merged(
        reader->sheet, row, MAX(column[HEADING_FULL_NAME], column[HEADING_FIRST_NAME]));
    if (row->is_hidden) {
        pass_over(reader, row, "hidden");
    } else if (pupil.is_staff || pupil.has_left) {
        pass_over(reader, row, pupil.is_staff ? "staff" : "left");
    } else if (!row->is_broken && is_no_pupil(reader, index, &pupil)) {
        pass_over(reader, row, "no_pupil");
    } else if (!continues_pupil && check_shape(reader, row, &error) &&
               pupil_check(&pupil, &error) && is_new_to_list(reader, &pupil, &error)) {
        add_pupil(reader, &pupil);
    } else if (!failed(&error)) {
        pass_over(reader, row, "listed");
    }
    class_list_blame(list, row->line, &error);
}

/* A section is of pupils if it has the list's own headings, and its title does not name the staff.
 */
static void take_rows(Reader *reader) {
    bool of_pupils = true;
    bool of_staff = false;
    for (size_t i = reader->first_row; i < reader->sheet->count; i++) {
        const SheetRow *row = &reader->sheet->rows[i];
        const SheetRow *above = i > 0 ? row - 1 : row;
        bool follows_gap = i > 0 && !above->count;
        bool starts_section = follows_gap || reader->section_line == above->line;
        if (!row->count)
            continue;
        if (is_title(reader, i) || (follows_gap && reader->list->count && names_the_staff(row))) {
            of_staff = vocabulary_mentions("staff", sheet_cell(row, 1));
            reader->section_line = row->line;
            pass_over(reader, row, "title");
        } else if (has_the_headings(reader, row) ||
                   (starts_section && has_other_headings(reader, row))) {
            of_pupils = has_the_headings(reader, row);
            reader->section_line = follows_gap ? row->line : reader->section_line;
            pass_over(reader, row, "headings");
        } else if (of_pupils && !of_staff) {
            take_row(reader, i);
        } else {
            pass_over(reader, row, "later_section");
        }
    }
}

/* ---- Deciding what the columns are ---- */

enum { SURVEYED = 50, FIRST_LINES = 12, FIRST_CELLS = 60 };

static void survey(Reader *reader) {
    int lead = 0;
    for (size_t i = reader->first_row; i < reader->sheet->count; i++) {
        const SheetRow *row = &reader->sheet->rows[i];
        const char *name =
            i < reader->first_row + SURVEYED ? pupil_of(row, &reader->layout).name : NULL;
        if (name && !vocabulary_label_length(name))
            lead += strchr(name, ' ') ? 1 : -1;
        const char *role = sheet_cell(row, reader->layout.column[HEADING_ROLE]);
        if (*role && !reader->layout.has_pupils_role)
            reader->layout.has_pupils_role = vocabulary_mentions("pupil", text_squeeze(role));
        reader->last_full_row = row->count > 1 ? i : reader->last_full_row;
    }
    reader->has_surnames = lead > 0;
}

/* Whether most rows have in this column a name that no other row has. */
static bool looks_like_names(const Reader *reader, size_t column) {
    json_t *names = json_object();
    size_t rows = 0;
    for (size_t i = reader->first_row; i < MIN(reader->sheet->count, reader->first_row + SURVEYED);
         i++) {
        const char *text = text_squeeze(sheet_cell(&reader->sheet->rows[i], column));
        rows += reader->sheet->rows[i].count > 1;
        if (text_length(text) > 2 && !islower((unsigned char)*text) &&
            !strpbrk(text, "0123456789") && name_check(text, &(Error){0}))
            field_set(names, text, json_true());
    }
    return 2 * json_object_size(names) > rows && rows > 1;
}

/* In "Name;Vorname" and "Nom;Prénom", the heading that we know has only a part of the name. */
static bool check_names_are_whole(const Reader *reader, Error *error) {
    const size_t *used = reader->layout.column;
    if (reader->is_as_told || reader->has_surnames || !reader->headings || used[HEADING_SURNAME])
        return true;
    for (size_t column = 1; column <= reader->headings->count; column++) {
        bool is_used = false;
        for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
            is_used |= used[meaning] == column;
        if (!is_used && looks_like_names(reader, column))
            return REFUSE(error, ERR_BAD_FILE,
                          _("The names have one word each, and column %zu may have the rest."),
                          column);
    }
    return true;
}

/* In a list of one column, a pupil called Player must not turn all before into titles. */
static bool check_titles(const Reader *reader, Error *error) {
    size_t names = 0;
    for (const SheetRow *row = reader->sheet->rows; row < reader->headings; row++)
        names += name_check(text_squeeze(sheet_cell(row, 1)), &(Error){0});
    return reader->headings->count > 1 || names <= TITLES_LIKE_NAMES_MAX ||
           REFUSE(error, ERR_BAD_FILE, _("This looks like a heading, but names come before it."));
}

static void check_columns_exist(const Reader *reader, Error *error) {
    size_t width = 1;
    for (size_t i = 0; i < reader->sheet->count; i++)
        width = MAX(width, reader->sheet->rows[i].width);
    for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
        if (reader->layout.column[meaning] > width)
            error_set(error, ERR_BAD_FILE, _("There is no column %zu."),
                      reader->layout.column[meaning]);
}

/* Refuses a line that has nothing on it. */
static bool find_heading_line(Reader *reader, const char *typed, Error *error) {
    const Spreadsheet *sheet = reader->sheet;
    int64_t line = 0;
    if (typed && !text_to_number(typed, 0, INT32_MAX, &line))
        return REFUSE(error, ERR_USAGE, _("--heading-line takes a line's number, or 0 for none."));
    reader->first_row = typed ? 0 : find_headings(sheet).rows;
    for (size_t i = 0; line && i < sheet->count; i++)
        if (sheet->rows[i].line == line && sheet->rows[i].count)
            reader->first_row = i + 1;
    if (line && !reader->first_row)
        return REFUSE(error, ERR_USAGE, _("The list has no headings on line %lld."),
                      (long long)line);
    reader->headings = reader->first_row ? &sheet->rows[reader->first_row - 1] : NULL;
    return true;
}

static const SheetRow *first_row_of_several_cells(const Spreadsheet *sheet) {
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++)
        if (row->count > 1)
            return row;
    return NULL;
}

static void report_columns(const Reader *reader) {
    ClassList *list = reader->list;
    const SheetRow *headings = reader->headings ? reader->headings : &(SheetRow){0};
    field_set(list->report, "heading_line", json_unless_zero(headings->line));
    for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++) {
        size_t column = reader->layout.column[meaning];
        if (column && HEADING_USES[meaning] && (reader->headings || reader->is_as_told))
            report(list, "columns",
                   json_pack("{s:s, s:s, s:i}", "use", HEADING_USES[meaning], "heading",
                             clean_excerpt(text_squeeze(sheet_cell(headings, column))), "column",
                             (int)column));
    }
    const Spreadsheet *sheet = reader->sheet;
    json_t *lines = field(list->report, "first_lines");
    for (const SheetRow *row = sheet->rows;
         row < sheet->rows + sheet->count && json_array_size(lines) < FIRST_LINES; row++) {
        json_t *cells = json_array();
        for (size_t column = 1; column <= MIN(row->count, FIRST_CELLS); column++)
            json_array_append(cells,
                              json_string(clean_excerpt(text_squeeze(sheet_cell(row, column)))));
        if (row->count)
            json_array_append(
                lines, json_pack("{s:I, s:o}", "line", (json_int_t)row->line, "cells", cells));
    }
}

/* False with the error set if the options are wrong, and without it if the columns are unclear. */
static bool decide_columns(Reader *reader, ListFormat format, Error *error) {
    if (!find_heading_line(reader, format.heading_line, error))
        return false;
    const SheetRow *table = first_row_of_several_cells(reader->sheet);
    const SheetRow *headings = reader->headings;
    reader->layout = headings ? layout_of(headings) : (Layout){0};
    if (!table && !reader->layout.known)
        reader->layout = (Layout){.column[HEADING_FULL_NAME] = 1};
    reader->is_as_told = format.columns;
    if (format.columns && !layout_choose(&reader->layout, format.columns, error))
        return false;

    Error doubt = {0};
    if (table && !headings && !format.heading_line)
        error_set(&doubt, ERR_BAD_FILE, "%s",
                  format.columns ? _("It is not clear which line has the headings, if any.")
                                 : _("There are several columns, and no headings that are known."));
    check_columns_exist(reader, &doubt);
    if (headings && !format.heading_line)
        check_titles(reader, &doubt);
    layout_settle(&reader->layout, &doubt);
    survey(reader);
    check_names_are_whole(reader, &doubt);
    report_columns(reader);
    field_set(reader->list->report, "columns_unclear", json_boolean(failed(&doubt)));
    const SheetRow *blamed = headings ? headings : table;
    return !class_list_blame(reader->list, blamed ? blamed->line : 1, &doubt);
}

/* ---- The whole ---- */

bool class_list_read(const char *bytes, size_t size, ListFormat format, ClassList *list,
                     Error *error) {
    Source source;
    *list = (ClassList){.pupils = arena_grow(NULL, 0, sizeof(Pupil))};
    if (!source_read(bytes, size, format, &source, error))
        return false;
    if (!source.sheet.count)
        return REFUSE(error, ERR_BAD_FILE, _("The file has no names."));
    list->report =
        json_pack("{s:s, s:n, s:[], s:b, s:[], s:[], s:O, s:[]}", "format", source.format,
                  "heading_line", "columns", "columns_unclear", false, "first_lines", "passed_over",
                  "other_sheets", source.other_sheets, "problems");
    Reader reader = {.sheet = &source.sheet, .list = list, .seen = json_object()};
    if (!decide_columns(&reader, format, error))
        return !failed(error);
    for (size_t i = 0; i + 1 < reader.first_row; i++)
        pass_over(&reader, &source.sheet.rows[i], "title");
    take_rows(&reader);
    if (list->count > CLASS_LIST_NAMES_MAX)
        return REFUSE(error, ERR_TOO_LARGE, _("A class list has at most %d names."),
                      CLASS_LIST_NAMES_MAX);
    return list->count || json_array_size(field(list->report, "problems")) ||
           REFUSE(error, ERR_BAD_FILE, _("The file has no names."));
}
