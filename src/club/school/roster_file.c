#include "club/school/roster_file.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "club/arguments.h"
#include "club/school/roster_headings.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/encoding.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/lines.h"
#include "mastermind/base/text/name.h"
#include "mastermind/base/text/text.h"

#define SEPARATORS ",;\t|"

enum {
    TITLE_LINES_MAX = 50,
    TITLES_LIKE_NAMES_MAX = 2,
    HEADING_LINE_MAX = 16384,
    CELL_SIZE_MAX = 4096,
};

/* Where the table starts, and which column (from 1; 0 for none) has each meaning. */
typedef struct {
    const char *start;
    int64_t line;
    char separator;
    size_t column[HEADING_COUNT];
    const char *heading[HEADING_COUNT]; /* as written */
    size_t width;
    size_t headings;      /* how many were understood; 0 for a bare list */
    const char *repeated; /* a heading that means the same as an earlier one */
} Layout;

/* One pass of libcsv over some lines. */
typedef struct Reader Reader;
struct Reader {
    Layout *layout;
    void (*take_cell)(Reader *reader, const char *text);
    void (*take_row)(Reader *reader);
    int64_t line;     /* being read */
    int64_t row_line; /* on which the row began */
    size_t column;    /* from 1 */
    const char *cells[HEADING_COUNT];
    bool overflows; /* the row has something beyond the last heading */
    Roster *roster;
    Error *error;
};

/* ---- Lines and cells ---- */

/* With its ending. */
static size_t line_size(const char *text) {
    size_t size = strcspn(text, "\r\n");
    return size + (text[size] != '\0') + (text[size] == '\r' && text[size + 1] == '\n');
}

static void on_cell(void *bytes, size_t size, void *context) {
    Reader *reader = context;
    reader->column++;
    if (size)
        reader->take_cell(reader, bytes);
}

static void on_row(int ending, void *context) {
    (void)ending;
    Reader *reader = context;
    if (reader->take_row && !failed(reader->error))
        reader->take_row(reader);
    memset((void *)reader->cells, 0, sizeof reader->cells);
    reader->column = 0;
    reader->overflows = false;
    reader->row_line = 0;
}

static int is_padding(unsigned char byte) {
    return byte == ' ';
}

/* A line at a time, to know where each row is. False if the quotes are wrong. */
static bool read_rows(Reader *reader, const char *text, const char *end) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)reader->layout->separator);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, 1 << 16);
    bool well_formed = true;
    for (size_t size = 0; well_formed && text < end && !failed(reader->error);
         text += size, reader->line++) {
        size = line_size(text);
        if (!reader->row_line && text[strspn(text, " ")] != '\n' && text[strspn(text, " ")] != '\r')
            reader->row_line = reader->line;
        well_formed = csv_parse(&parser, text, size, on_cell, on_row, reader) == size;
    }
    well_formed = well_formed && csv_fini(&parser, on_cell, on_row, reader) == 0;
    csv_free(&parser);
    return well_formed;
}

/* ---- Finding the headings ---- */

static void take_heading(Reader *reader, const char *text) {
    Layout *layout = reader->layout;
    Heading meaning = heading_meaning(text);
    layout->width = reader->column;
    if (meaning == HEADING_NONE)
        return;
    if (layout->column[meaning])
        layout->repeated = arena_copy(text);
    layout->column[meaning] = reader->column;
    layout->heading[meaning] = text_squeeze(text);
    layout->headings++;
}

static void count_column(Reader *reader) {
    reader->layout->width = reader->column;
}

static bool has_names(const Layout *layout) {
    for (Heading meaning = HEADING_NAME; meaning <= HEADING_SURNAME; meaning++)
        if (layout->column[meaning])
            return true;
    return false;
}

/* Of the first lines, read with each separator, the one with the most headings that we know. With
 * none, the file is a bare list. */
static Layout find_layout(const char *text, int64_t line, const char *separators) {
    Layout best = {.start = text,
                   .line = line,
                   .separator = *separators,
                   .column[HEADING_NAME] = 1,
                   .width = 1};
    size_t first_break = strcspn(text, separators);
    if (text[first_break])
        best.separator = text[first_break];
    for (int tried = 0; *text && tried < TITLE_LINES_MAX; text += line_size(text), line++) {
        size_t size = line_size(text);
        if (strchr("\r\n", text[strspn(text, SEPARATORS " ")]))
            continue;
        tried++;
        for (const char *separator = separators; *separator && size <= HEADING_LINE_MAX;
             separator++) {
            Layout layout = {.start = text + size, .line = line + 1, .separator = *separator};
            Reader reader = {.layout = &layout,
                             .take_cell = take_heading,
                             .take_row = count_column,
                             .error = &(Error){0}};
            bool better = read_rows(&reader, text, text + size) && has_names(&layout) &&
                          (layout.headings > best.headings ||
                           (layout.headings == best.headings && layout.line == best.line &&
                            layout.width > best.width));
            best = better ? layout : best;
        }
    }
    return best;
}

/* In a list of one column, a pupil called Player must not turn all before into titles. */
static bool check_titles(const Layout *layout, const char *text, Error *error) {
    size_t names = 0;
    for (; layout->width == 1 && text + line_size(text) < layout->start; text += line_size(text))
        names += name_check(
            text_squeeze(arena_copy_bytes(text, MIN(line_size(text), CELL_SIZE_MAX))), &(Error){0});
    return names <= TITLES_LIKE_NAMES_MAX ||
           REFUSE(error, ERR_BAD_FILE,
                  _("This looks like a heading, but names come before it. Make the first line the "
                    "heading \"name\"."));
}

/* Leaves one way to make the name, and one group. */
static bool settle_meanings(Layout *layout, Error *error) {
    size_t *column = layout->column;
    if (layout->repeated)
        return REFUSE(error, ERR_BAD_FILE,
                      _("Two columns have the meaning of \"%s\". Remove or rename one."),
                      text_excerpt(layout->repeated));
    if (!column[HEADING_GROUP])
        column[HEADING_GROUP] = column[HEADING_CLASS];
    if (!column[HEADING_NAME] && !(column[HEADING_FIRST_NAME] && column[HEADING_SURNAME]))
        column[HEADING_NAME] = column[HEADING_FIRST_NAME] ? 0 : column[HEADING_PUPIL];
    if (!column[HEADING_FULL_NAME] && column[HEADING_NAME] && column[HEADING_FIRST_NAME])
        column[HEADING_FULL_NAME] = column[HEADING_NAME];
    if (!column[HEADING_FIRST_NAME])
        column[HEADING_FIRST_NAME] = column[HEADING_NAME];
    return column[HEADING_FULL_NAME] || column[HEADING_FIRST_NAME] ||
           column[HEADING_SURNAME_FIRST] ||
           REFUSE(error, ERR_BAD_FILE, _("There is a column of surnames, but none of names."));
}

/* ---- Reading the pupils ---- */

static void take_cell(Reader *reader, const char *text) {
    const Layout *layout = reader->layout;
    reader->overflows |= reader->column > layout->width && text[strspn(text, " \t" SEPARATORS)];
    for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++) {
        if (layout->column[meaning] != reader->column)
            continue;
        char *start = arena_copy_bytes(text, strnlen(text, CELL_SIZE_MAX));
        const char *cell = meaning == HEADING_PASSWORD ? start : text_squeeze(start);
        bool empty = meaning == HEADING_PASSWORD ? !*cell : text_is_blank(cell);
        reader->cells[meaning] = empty ? NULL : cell;
    }
}

static const char *turned_around(const char *name) {
    const char *comma = strchr(name, ',');
    return comma ? text_squeeze(arena_printf("%s %.*s", comma + 1, (int)(comma - name), name))
                 : name;
}

static const char *name_in(const Reader *reader) {
    const size_t *column = reader->layout->column;
    const char *const *cells = reader->cells;
    if (column[HEADING_FULL_NAME])
        return cells[HEADING_FULL_NAME];
    if (!column[HEADING_FIRST_NAME])
        return cells[HEADING_SURNAME_FIRST] ? turned_around(cells[HEADING_SURNAME_FIRST]) : NULL;
    const char *name = NULL;
    for (Heading meaning = HEADING_FIRST_NAME; meaning <= HEADING_SECOND_SURNAME; meaning++)
        if (cells[meaning])
            name = text_listing(name ? name : "", " ", cells[meaning]);
    return name;
}

/* As at the top of each printed page. */
static bool repeats_headings(const Reader *reader) {
    size_t found = 0;
    for (Heading meaning = HEADING_NAME; reader->layout->headings && meaning < HEADING_COUNT;
         meaning++) {
        const char *heading = reader->layout->heading[meaning];
        if (heading && (!reader->cells[meaning] || strcmp(reader->cells[meaning], heading) != 0))
            return false;
        found += reader->cells[meaning] != NULL;
    }
    return found > 0;
}

static bool check_pupil(const Reader *reader, const Pupil *pupil) {
    Error *error = reader->error;
    if (reader->overflows && !reader->layout->headings)
        return REFUSE(error, ERR_BAD_FILE,
                      _("There are several columns, but no heading says which has the names. Head "
                        "that column \"name\"."));
    if (reader->overflows)
        return REFUSE(error, ERR_BAD_FILE,
                      _("This row has more cells than there are headings. Is there a separator "
                        "inside a name?"));
    if (!pupil->name)
        return REFUSE(error, ERR_BAD_FILE, _("This row has no name."));
    if (pupil->group && !argument_group(error, pupil->group))
        return false;
    if (reader->roster->count == ROSTER_NAMES_MAX)
        return REFUSE(error, ERR_TOO_LARGE, _("A roster has at most %d names."), ROSTER_NAMES_MAX);
    if (strchr(pupil->name, ','))
        return REFUSE(
            error, ERR_BAD_FILE,
            _("\"%s\" has a comma. If the surname comes first, head the column \"Surname, Name\"."),
            text_excerpt(pupil->name));
    return name_check(pupil->name, error);
}

static void take_pupil(Reader *reader) {
    Roster *roster = reader->roster;
    Pupil pupil = {reader->row_line, name_in(reader), reader->cells[HEADING_PASSWORD],
                   reader->cells[HEADING_GROUP]};
    if ((!pupil.name && !pupil.password && !pupil.group && !reader->overflows) ||
        repeats_headings(reader))
        return;
    if (check_pupil(reader, &pupil)) {
        roster->pupils = arena_grow(roster->pupils, roster->count, sizeof pupil);
        roster->pupils[roster->count++] = pupil;
    }
    lines_blame(reader->error, reader->row_line);
}

static int by_name_then_line(const void *a, const void *b) {
    const Pupil *first = a;
    const Pupil *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first->line > second->line) - (first->line < second->line);
}

void roster_refuse_twice(Error *error, int64_t earlier_line) {
    error_set(error, ERR_BAD_FILE,
              _("The same name is on line %lld. Tell the two apart, with an initial or a number."),
              (long long)earlier_line);
}

static bool check_all_differ(const Roster *roster, Error *error) {
    Pupil *keyed = arena_alloc(roster->count * sizeof *keyed);
    for (size_t i = 0; i < roster->count; i++)
        keyed[i] =
            (Pupil){.line = roster->pupils[i].line, .name = name_key(roster->pupils[i].name)};
    qsort(keyed, roster->count, sizeof *keyed, by_name_then_line);
    for (size_t i = 1; i < roster->count && !failed(error); i++) {
        if (strcmp(keyed[i].name, keyed[i - 1].name) == 0) {
            roster_refuse_twice(error, keyed[i - 1].line);
            lines_blame(error, keyed[i].line);
        }
    }
    return !failed(error);
}

static const char *decode(const char *bytes, size_t size, Error *error) {
    size_t mark = 0;
    size_t fault = 0;
    Encoding encoding = encoding_sniff(bytes, size, &mark);
    const char *text = encoding_decode(encoding, bytes + mark, size - mark, &fault);
    if (text)
        return text;
    int64_t line = 1;
    for (size_t i = 0; i < fault; i++)
        line += bytes[mark + i] == '\n';
    error_set(error, ERR_BAD_FILE,
              _("This is not text in UTF-8, UTF-16 or Windows-1252. From a spreadsheet, save it as "
                "CSV."));
    lines_blame(error, line);
    return NULL;
}

bool roster_parse(const char *bytes, size_t size, Roster *roster, Error *error) {
    *roster = (Roster){0};
    const char *text = decode(bytes, size, error);
    if (!text)
        return false;
    const char *declared = text + (*text == '"'); /* Excel's first line "sep=;" */
    Layout layout =
        strncasecmp(declared, "sep=", 4) == 0 && declared[4] > 0 && !strchr("\"\r\n", declared[4])
            ? find_layout(text + line_size(text), 2, arena_copy_bytes(declared + 4, 1))
            : find_layout(text, 1, SEPARATORS);
    roster->heading_line = layout.headings ? layout.line - 1 : 0;
    if (!check_titles(&layout, text, error) || !settle_meanings(&layout, error)) {
        lines_blame(error, roster->heading_line);
        return false;
    }
    Reader reader = {.layout = &layout,
                     .take_cell = take_cell,
                     .take_row = take_pupil,
                     .line = layout.line,
                     .roster = roster,
                     .error = error};
    if (!read_rows(&reader, layout.start, layout.start + strlen(layout.start)) && !failed(error)) {
        error_set(error, ERR_BAD_FILE, _("A double quote is not closed, or stands inside a cell."));
        lines_blame(error, reader.row_line);
    }
    if (!roster->count)
        error_set(error, ERR_BAD_FILE, _("The file has no names."));
    return !failed(error) && check_all_differ(roster, error);
}
