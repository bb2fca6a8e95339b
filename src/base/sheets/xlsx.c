#include "mastermind/base/sheets/xlsx.h"

#include <stdio.h>
#include <string.h>

#include "base/sheets/package.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

enum { SHARED_STRINGS_MAX = 1000000 };

typedef struct {
    Workbook *workbook;
    Error *error;
    const char
        *parts[WORKBOOK_SHEETS_MAX]; /* of each sheet: first its relationship's id, then its path */
    const char *strings_part;
    const char **strings;
    size_t string_count;

    /* Where the reading is. */
    Spreadsheet *sheet;
    SheetDraft draft;
    int64_t row;
    size_t column;
    bool is_shared;  /* the cell's value is the number of a string */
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

static void start_in_relationships(void *context, const char *name, const char **attributes) {
    Reading *reading = context;
    if (!is(name, "Relationship"))
        return;
    const char *target = package_attribute(attributes, "Target");
    const char *path = *target == '/' ? arena_copy(target + 1) : arena_printf("xl/%s", target);
    if (strstr(package_attribute(attributes, "Type"), "/sharedStrings"))
        reading->strings_part = path;
    for (size_t i = 0; i < reading->workbook->count; i++)
        if (is(reading->parts[i], package_attribute(attributes, "Id")))
            reading->parts[i] = path;
}

/* "AB12" is in column 27, from 0. */
static size_t column_of(const char *reference) {
    size_t number = 0;
    for (; *reference >= 'A' && *reference <= 'Z' && number <= SHEET_COLUMNS_MAX; reference++)
        number = number * 26 + (size_t)(*reference - 'A') + 1;
    return number - 1;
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
        reading->column = 0;
    } else if (is(name, "c") || is(name, "si")) {
        reading->column = *place >= 'A' && *place <= 'Z' ? column_of(place) : reading->column;
        reading->is_shared = is(package_attribute(attributes, "t"), "s");
        reading->text[0] = '\0';
    } else if (is(name, "rPh")) {
        reading->is_reading = true;
    }
}

static void end_string(Reading *reading) {
    if (reading->string_count == SHARED_STRINGS_MAX) {
        error_set(reading->error, ERR_TOO_LARGE, _("A table has at most %d rows."), SHEET_ROWS_MAX);
        return;
    }
    reading->strings =
        arena_grow((void *)reading->strings, reading->string_count, sizeof *reading->strings);
    reading->strings[reading->string_count++] = arena_copy(reading->text);
}

static void end_cell(Reading *reading) {
    int64_t index = 0;
    const char *text = reading->text;
    if (reading->is_shared)
        text = text_to_number(text, 0, (int64_t)reading->string_count - 1, &index)
                   ? reading->strings[index]
                   : "";
    sheet_draft_cell(&reading->draft, reading->column++, text, strlen(text));
}

static void end_row(Reading *reading) {
    const Spreadsheet *sheet = reading->sheet;
    if (reading->draft.count || (sheet->count && sheet->rows[sheet->count - 1].count))
        sheet_add_row(reading->sheet, reading->row, &reading->draft, reading->error);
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

bool xlsx_read(const char *bytes, size_t size, Workbook *workbook, Error *error) {
    *workbook = (Workbook){0};
    Package *package = package_open(bytes, size, error);
    if (!package)
        return false;
    Reading *reading = arena_alloc(sizeof *reading);
    *reading = (Reading){.workbook = workbook, .error = error};
    const PackageReader of_cells = {start_in_cells, end_in_cells};
    package_read(package, "xl/workbook.xml", (PackageReader){.start = start_in_workbook}, reading);
    package_read(package, "xl/_rels/workbook.xml.rels",
                 (PackageReader){.start = start_in_relationships}, reading);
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
