/* Writing an .xlsx workbook, by libxlsxwriter. Unlike CSV, it reads the same in every language and
 * program, keeps an ID's leading zeros, and never takes text for a formula. */
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xlsxwriter.h>

#include "mastermind/files.h"
#include "mastermind/text.h"

static void write_column(lxw_worksheet *sheet, const json_t *rows, lxw_col_t column,
                         lxw_format *bold) {
    enum { NARROWEST = 8, WIDEST = 50, PADDING = 2 };
    size_t width = NARROWEST;
    FOR_EACH_JSON (row, rows) {
        const json_t *cell = json_array_get(row, column);
        if (json_is_number(cell)) {
            worksheet_write_number(sheet, (lxw_row_t)row_index, column, json_number_value(cell),
                                   NULL);
        } else if (json_is_string(cell)) {
            worksheet_write_string(sheet, (lxw_row_t)row_index, column, json_string_value(cell),
                                   row_index ? NULL : bold);
            width = MAX(width, text_width(json_string_value(cell)));
        }
    }
    worksheet_set_column(sheet, column, column, (double)(MIN(width, WIDEST) + PADDING), NULL);
}

static lxw_error write_workbook(const char *path, const json_t *rows) {
    lxw_workbook *workbook = workbook_new(path);
    if (!workbook)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    /* The default is now, by which a page that is sent again would differ from the first. */
    enum { SECOND_OF_CREATION = 946684800 }; /* 2000-01-01 */
    workbook_set_properties(workbook, &(lxw_doc_properties){.created = SECOND_OF_CREATION});
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, NULL);
    lxw_format *bold = workbook_add_format(workbook);
    format_set_bold(bold);
    worksheet_freeze_panes(sheet, 1, 1);
    for (size_t column = 0; column < MIN(json_array_size(json_array_get(rows, 0)), LXW_COL_MAX);
         column++)
        write_column(sheet, rows, (lxw_col_t)column, bold);
    return workbook_close(workbook);
}

/* The library writes only to a file with a name, so it is given one that is in memory. */
Bytes xlsx_write(const json_t *rows, Error *error) {
    int file = memfd_create("workbook", MFD_CLOEXEC);
    if (file < 0) {
        error_set(error, ERR_STORAGE, _("Cannot write %s: %s."), ".xlsx", strerror(errno));
        return (Bytes){0};
    }
    lxw_error fault = write_workbook(arena_printf("/proc/self/fd/%d", file), rows);
    off_t size = lseek(file, 0, SEEK_END);
    char *bytes = arena_alloc((size_t)MAX(size, 0));
    if (fault || size < 0 || pread(file, bytes, (size_t)size, 0) != size)
        error_set(error, ERR_STORAGE, _("Cannot write %s: %s."), ".xlsx",
                  fault ? lxw_strerror(fault) : strerror(errno));
    close(file);
    return failed(error) ? (Bytes){0} : (Bytes){bytes, (size_t)size};
}
