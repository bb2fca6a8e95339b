/* Reading the text of an .xlsx workbook, which is a zip file of XML parts. minizip and expat do
 * the parsing, and this bounds what they are given. */
#include <expat.h>
#include <minizip/unzip.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "mastermind/files.h"
#include "mastermind/text.h"

/* ---- The zip file ---- */

enum { PACKAGE_UNPACKED_MAX = 32 * 1024 * 1024 }; /* for all the parts that are read */

typedef struct Package Package;

/* Names come without their namespaces. `text` is the element's own, if it has no element within it.
 */
typedef struct {
    void (*start)(void *context, const char *name, const char **attributes);
    void (*end)(void *context, const char *name, const char *text); /* or NULL */
} PackageReader;

enum { CHUNK_SIZE = 64 * 1024, NAMESPACE_END = '\n' };

struct Package {
    const char *bytes;
    size_t size;
    size_t offset;
    unzFile zip;
    size_t unpacked;
    Error *error;
};

/* ---- The bytes, as a file for minizip ---- */

static voidpf open_bytes(voidpf package, const void *name, int mode) {
    (void)name, (void)mode;
    return package;
}

static uLong read_bytes(voidpf unused, voidpf file, void *to, uLong wanted) {
    (void)unused;
    Package *package = file;
    size_t size = MIN(wanted, package->size - package->offset);
    memcpy(to, package->bytes + package->offset, size);
    package->offset += size;
    return size;
}

static ZPOS64_T tell_offset(voidpf unused, voidpf file) {
    (void)unused;
    return ((Package *)file)->offset;
}

static long seek_offset(voidpf unused, voidpf file, ZPOS64_T offset, int origin) {
    (void)unused;
    Package *package = file;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END ? package->size : 0;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        from = package->offset;
    if (offset > package->size - from)
        return -1;
    package->offset = from + (size_t)offset;
    return 0;
}

static int report_nothing(voidpf unused, voidpf file) {
    (void)unused, (void)file;
    return 0;
}

static bool refuse_damaged(Error *error) {
    return REFUSE(error, ERR_BAD_FILE,
                  _("This spreadsheet cannot be read. Save it again, as .xlsx or CSV."));
}

/* In the arena. NULL, with the error set, if it is no zip file. */
static Package *package_open(const char *bytes, size_t size, Error *error) {
    Package *package = arena_alloc(sizeof *package);
    *package = (Package){.bytes = bytes, .size = size, .error = error};
    package->zip = unzOpen2_64("", &(zlib_filefunc64_def){.zopen64_file = open_bytes,
                                                          .zread_file = read_bytes,
                                                          .ztell64_file = tell_offset,
                                                          .zseek64_file = seek_offset,
                                                          .zclose_file = report_nothing,
                                                          .zerror_file = report_nothing,
                                                          .opaque = package});
    return package->zip || refuse_damaged(error) ? package : NULL;
}

static void package_close(Package *package) {
    unzClose(package->zip);
}

static bool package_has(Package *package, const char *path) {
    enum { IN_ANY_CASE = 2 };
    return unzLocateFile(package->zip, path, IN_ANY_CASE) == UNZ_OK;
}

/* ---- One part ---- */

typedef struct {
    XML_Parser parser;
    PackageReader reader;
    void *context;
    char text[SHEET_CELL_SIZE_MAX + 1];
    size_t text_size;
} Part;

static const char *local_name(const char *name) {
    const char *end = strrchr(name, NAMESPACE_END);
    return end ? end + 1 : name;
}

/* "" if there is none of that name. */
static const char *package_attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

static void on_start(void *context, const char *name, const char **attributes) {
    Part *part = context;
    part->text_size = 0;
    part->reader.start(part->context, local_name(name), attributes);
}

static void on_text(void *context, const char *text, int size) {
    Part *part = context;
    size_t kept = MIN((size_t)size, SHEET_CELL_SIZE_MAX - part->text_size);
    memcpy(part->text + part->text_size, text, kept);
    part->text_size += kept;
}

static void on_end(void *context, const char *name) {
    Part *part = context;
    part->text[part->text_size] = '\0';
    if (part->reader.end)
        part->reader.end(part->context, local_name(name), part->text);
    part->text_size = 0;
}

/* No spreadsheet has one, and its entities could unpack far past the limit. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_subset) {
    (void)name, (void)system, (void)public, (void)has_subset;
    XML_StopParser(((Part *)context)->parser, XML_FALSE);
}

/* The size that the zip file states is not believed: what comes out is counted. */
static void parse_part(Package *package, Part *part) {
    char *chunk = memory_reallocate(NULL, CHUNK_SIZE, 1);
    for (int size = 1; size > 0 && !failed(package->error);) {
        size = unzReadCurrentFile(package->zip, chunk, CHUNK_SIZE);
        package->unpacked += (size_t)MAX(size, 0);
        if (package->unpacked > PACKAGE_UNPACKED_MAX)
            error_set(package->error, ERR_TOO_LARGE, _("A spreadsheet unpacks to at most %d MB."),
                      PACKAGE_UNPACKED_MAX >> 20);
        else if (size < 0 || XML_Parse(part->parser, chunk, size, size == 0) != XML_STATUS_OK)
            refuse_damaged(package->error);
    }
    free(chunk);
}

/* Stops at the first error, the reader's own too. */
static bool package_read(Package *package, const char *path, PackageReader reader, void *context) {
    if (failed(package->error) || !package_has(package, path) ||
        unzOpenCurrentFile(package->zip) != UNZ_OK)
        return refuse_damaged(package->error);
    Part part = {
        .parser = XML_ParserCreateNS(NULL, NAMESPACE_END), .reader = reader, .context = context};
    XML_SetUserData(part.parser, &part);
    XML_SetElementHandler(part.parser, on_start, on_end);
    XML_SetCharacterDataHandler(part.parser, on_text);
    XML_SetStartDoctypeDeclHandler(part.parser, on_doctype);
    parse_part(package, &part);
    XML_ParserFree(part.parser);
    if (unzCloseCurrentFile(package->zip) != UNZ_OK) /* which checks the sum */
        refuse_damaged(package->error);
    return !failed(package->error);
}

/* ---- The workbook ---- */

enum { SHARED_STRINGS_MAX = 1000000, MERGED_CELLS_MAX = 200000, PADDED_DIGITS_MAX = 30 };

typedef enum { VALUE_NUMBER, VALUE_SHARED, VALUE_ERROR, VALUE_TEXT } ValueKind;

typedef struct {
    Workbook *workbook;
    Error *error;
    const char *workbook_part;
    /* Of each sheet: first its relationship's id, then its path. */
    const char *parts[WORKBOOK_SHEETS_MAX];
    const char *strings_part;
    const char *styles_part;
    const char **strings;
    size_t string_count;
    json_t *format_digits; /* by its id, for each number format that is only zeros: how many */
    uint8_t *style_digits; /* the same for each style of cell, or 0 */
    size_t style_count;
    size_t merged_cells;

    /* Where the reading is. */
    const char *folder; /* that the targets of relationships are relative to */
    bool is_in_cell_styles;
    Spreadsheet *sheet;
    SheetDraft draft;
    int64_t row;
    bool is_hidden;
    size_t column;
    ValueKind kind;
    int digits;
    bool is_reading; /* within a guide to pronunciation, which is not the text */
    char text[SHEET_CELL_SIZE_MAX + 1];
} Reading;

bool xlsx_may_be(const char *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0;
}

static bool is(const char *text, const char *wanted) {
    return strcmp(text, wanted) == 0;
}

static void start_in_workbook(void *context, const char *name, const char **attributes) {
    Reading *reading = context;
    Workbook *workbook = reading->workbook;
    const char *state = package_attribute(attributes, "state");
    if (!is(name, "sheet") || (*state && !is(state, "visible")))
        return;
    if (workbook->count == WORKBOOK_SHEETS_MAX) {
        error_set(reading->error, ERR_TOO_LARGE, _("A spreadsheet has at most %d sheets."),
                  WORKBOOK_SHEETS_MAX);
        return;
    }
    reading->parts[workbook->count] = arena_copy(package_attribute(attributes, "id"));
    workbook->sheets[workbook->count++].name = arena_copy(package_attribute(attributes, "name"));
}

/* With its closing slash, or "" at the top. */
static const char *folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return arena_copy_bytes(path, slash ? (size_t)(slash + 1 - path) : 0);
}

static const char *path_of_target(const char *folder, const char *target) {
    if (*target == '/')
        return arena_copy(target + 1);
    target += strncmp(target, "./", 2) == 0 ? 2 : 0;
    for (; *folder && strncmp(target, "../", 3) == 0; target += 3)
        folder = folder_of(arena_copy_bytes(folder, strlen(folder) - 1));
    return arena_printf("%s%s", folder, target);
}

static void start_in_relationships(void *context, const char *name, const char **attributes) {
    Reading *reading = context;
    const char *type = strrchr(package_attribute(attributes, "Type"), '/');
    if (!is(name, "Relationship"))
        return;
    const char *path = path_of_target(reading->folder, package_attribute(attributes, "Target"));
    if (type && is(type, "/officeDocument"))
        reading->workbook_part = path;
    if (type && is(type, "/sharedStrings"))
        reading->strings_part = path;
    if (type && is(type, "/styles"))
        reading->styles_part = path;
    for (size_t i = 0; i < reading->workbook->count; i++)
        if (is(reading->parts[i], package_attribute(attributes, "Id")))
            reading->parts[i] = path;
}

/* An ID that is shown as 004217 is stored as 4217, with the format 000000. */
static void start_in_styles(void *context, const char *name, const char **attributes) {
    Reading *reading = context;
    const char *format = package_attribute(attributes, "numFmtId");
    const char *code = package_attribute(attributes, "formatCode");
    size_t zeros = strspn(code, "0");
    if (is(name, "numFmt") && !code[zeros] && zeros <= PADDED_DIGITS_MAX) {
        field_set(reading->format_digits, format, json_integer((int64_t)zeros));
    } else if (is(name, "cellXfs") || is(name, "cellStyleXfs")) {
        reading->is_in_cell_styles = is(name, "cellXfs");
    } else if (is(name, "xf") && reading->is_in_cell_styles) {
        reading->style_digits = arena_grow(reading->style_digits, reading->style_count, 1);
        reading->style_digits[reading->style_count++] =
            (uint8_t)json_integer_value(json_object_get(reading->format_digits, format));
    }
}

/* ---- Cells ---- */

/* "AB12" is in column 27, from 0. */
static size_t column_of(const char *reference) {
    size_t number = 0;
    for (; *reference >= 'A' && *reference <= 'Z' && number <= SHEET_COLUMNS_MAX; reference++)
        number = number * 26 + (size_t)(*reference - 'A') + 1;
    return number - 1;
}

static int64_t row_of(const char *reference) {
    return strtoll(reference + strcspn(reference, "0123456789"), NULL, 10);
}

/* The range is written as "A2:A4". The file has its text in the first cell alone. */
static void merge(Reading *reading, const char *range) {
    const char *last = strchr(range, ':');
    if (last && *range >= 'A' && *range <= 'Z' && !failed(reading->error))
        reading->merged_cells +=
            sheet_merge_down(reading->sheet, column_of(range) + 1, row_of(range), row_of(last));
    if (reading->merged_cells > MERGED_CELLS_MAX)
        error_set(reading->error, ERR_TOO_LARGE, _("A spreadsheet has at most %d merged cells."),
                  MERGED_CELLS_MAX);
}

static void start_cell(Reading *reading, const char **attributes) {
    const char *type = package_attribute(attributes, "t");
    reading->kind = VALUE_TEXT;
    if (is(type, "s"))
        reading->kind = VALUE_SHARED;
    else if (is(type, "e"))
        reading->kind = VALUE_ERROR;
    else if (!*type || is(type, "n"))
        reading->kind = VALUE_NUMBER;
    size_t style = strtoul(package_attribute(attributes, "s"), NULL, 10);
    reading->digits = style < reading->style_count ? reading->style_digits[style] : 0;
    reading->text[0] = '\0';
}

/* Rows and cells that do not say where they are follow the one before. Empty rows are not in the
 * file. */
static void start_in_cells(void *context, const char *name, const char **attributes) {
    Reading *reading = context;
    const char *place = package_attribute(attributes, "r");
    if (is(name, "row")) {
        int64_t next = ++reading->row;
        text_to_number(place, 1, INT32_MAX, &reading->row);
        if (reading->sheet && reading->row > next)
            sheet_add_row(reading->sheet, next, &reading->draft, reading->error);
        const char *hidden = package_attribute(attributes, "hidden");
        reading->is_hidden = is(hidden, "1") || is(hidden, "true");
        reading->column = 0;
    } else if (is(name, "mergeCell") && reading->sheet) {
        merge(reading, package_attribute(attributes, "ref"));
    } else if (is(name, "c") || is(name, "si")) {
        reading->column = *place >= 'A' && *place <= 'Z' ? column_of(place) : reading->column;
        start_cell(reading, attributes);
    } else if (is(name, "rPh")) {
        reading->is_reading = true;
    }
}

/* A character that XML cannot carry is written as _x000D_. The text is changed in place, since each
 * character is shorter than its escape. */
static char *unescape(char *text) {
    enum { DIGITS = 4, ESCAPE_SIZE = DIGITS + 3 };
    char *out = text;
    for (const char *in = text; *in;) {
        bool is_escape = strncmp(in, "_x", 2) == 0 &&
                         strspn(in + 2, "0123456789ABCDEFabcdef") == DIGITS &&
                         in[ESCAPE_SIZE - 1] == '_';
        int32_t character = is_escape ? (int32_t)strtol(in + 2, NULL, 16) : 0;
        if (character && utf8proc_codepoint_valid(character)) {
            out += utf8proc_encode_char(character, (utf8proc_uint8_t *)out);
            in += ESCAPE_SIZE;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return text;
}

/* One program writes 5 and 20120315 where another writes 5.0 and 2.0120315E7. A spreadsheet shows
 * 15 digits, but a longer row of them is kept whole, since it can only be an ID. */
static void respell_number(Reading *reading) {
    enum { DIGITS_SHOWN = 15 };
    char *text = reading->text;
    char *end = NULL;
    double number = strtod(text, &end);
    if (end != text && !*end && strspn(text, "0123456789") <= DIGITS_SHOWN)
        snprintf(text, sizeof reading->text, "%0*.*g", reading->digits, DIGITS_SHOWN, number);
}

static void end_string(Reading *reading) {
    if (reading->string_count == SHARED_STRINGS_MAX) {
        error_set(reading->error, ERR_TOO_LARGE, _("A table has at most %d rows."), SHEET_ROWS_MAX);
        return;
    }
    reading->strings =
        arena_grow((void *)reading->strings, reading->string_count, sizeof *reading->strings);
    reading->strings[reading->string_count++] = arena_copy(unescape(reading->text));
}

static void end_cell(Reading *reading) {
    int64_t index = 0;
    const char *text = reading->text;
    switch (reading->kind) {
    case VALUE_SHARED:
        text = text_to_number(text, 0, (int64_t)reading->string_count - 1, &index)
                   ? reading->strings[index]
                   : "";
        break;
    case VALUE_NUMBER: respell_number(reading); break;
    case VALUE_TEXT: unescape(reading->text); break;
    case VALUE_ERROR: text = ""; break;
    }
    sheet_draft_cell(&reading->draft, reading->column++, text, strlen(text));
}

static void end_row(Reading *reading) {
    Spreadsheet *sheet = reading->sheet;
    if ((reading->draft.count || (sheet->count && sheet->rows[sheet->count - 1].count)) &&
        sheet_add_row(sheet, reading->row, &reading->draft, reading->error))
        sheet->rows[sheet->count - 1].is_hidden = reading->is_hidden;
    reading->draft.width = 0;
}

/* A string in several styles comes in several pieces. */
static void end_in_cells(void *context, const char *name, const char *text) {
    Reading *reading = context;
    size_t size = strlen(reading->text);
    if ((is(name, "t") && !reading->is_reading) || is(name, "v"))
        snprintf(reading->text + size, sizeof reading->text - size, "%s", text);
    else if (is(name, "rPh"))
        reading->is_reading = false;
    else if (is(name, "si"))
        end_string(reading);
    else if (is(name, "c") && reading->sheet)
        end_cell(reading);
    else if (is(name, "row") && reading->sheet)
        end_row(reading);
}

/* The package's relationships lead to the workbook, and the workbook's to its parts. */
static void find_parts(Package *package, Reading *reading) {
    const PackageReader of_relationships = {.start = start_in_relationships};
    reading->folder = "";
    reading->workbook_part = "xl/workbook.xml";
    if (package_has(package, "_rels/.rels"))
        package_read(package, "_rels/.rels", of_relationships, reading);
    const char *part = reading->workbook_part;
    package_read(package, part, (PackageReader){.start = start_in_workbook}, reading);
    reading->folder = folder_of(part);
    package_read(package,
                 arena_printf("%s_rels/%s.rels", reading->folder, part + strlen(reading->folder)),
                 of_relationships, reading);
}

bool xlsx_read(const char *bytes, size_t size, Workbook *workbook, Error *error) {
    *workbook = (Workbook){0};
    Package *package = package_open(bytes, size, error);
    if (!package)
        return false;
    Reading *reading = arena_alloc(sizeof *reading);
    *reading = (Reading){.workbook = workbook, .error = error, .format_digits = json_object()};
    const PackageReader of_cells = {start_in_cells, end_in_cells};
    find_parts(package, reading);
    if (reading->styles_part && package_has(package, reading->styles_part))
        package_read(package, reading->styles_part, (PackageReader){.start = start_in_styles},
                     reading);
    if (reading->strings_part)
        package_read(package, reading->strings_part, of_cells, reading);
    for (size_t i = 0; i < workbook->count; i++) {
        reading->sheet = &workbook->sheets[i];
        reading->row = 0;
        package_read(package, reading->parts[i], of_cells, reading);
    }
    package_close(package);
    return !failed(error);
}
