/* Files: the program's own, those that it writes, and the spreadsheets that it reads. */
#pragma once

#include <stdio.h>

#include "mastermind/base.h"

/* ---- The files under data/ and sql/ that are built into the program ---- */

typedef struct {
    const char *path; /* from the top of the source tree */
    const char *text; /* with a NUL after it */
    size_t size;
} EmbeddedFile;

/* Written by tools/embed.sh, in order of path. The last entry's path is NULL. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The text of the `index`th file whose path starts with `prefix`, or NULL. */
const char *embedded_text(const char *prefix, size_t index);

/* ---- The program's own files, found from the executable, so that a build tree or an installation
 * can be moved as a whole. */

/* `name` beside the executable if it is there; else in the folder mastermind of the installation's
 * `section`, such as "share". In the arena. */
const char *installed_path(const char *name, const char *section);

/* ---- Writing a file so that it appears whole or not at all, and what it replaces stays until
 * then. */

typedef struct {
    FILE *stream;
    const char *path;
    const char *draft; /* where it is being written; NULL for a pipe or a device */
    const char *stage; /* from newfile_stage, or NULL */
} NewFile;

/* Whether the path is "-", or leads to what standard output is, as /dev/stdout does. */
bool newfile_is_standard_output(const char *path);

/* A file is private to its owner. On failure the stream is NULL. */
NewFile newfile_begin(const char *path, Error *error);

/* Gives it the owner and the permissions of another file, so that what root makes for a service's
 * club can be used by that service. */
void newfile_own_like(const NewFile *file, const char *model);

/* Call it as soon as a write to the stream has failed, while errno says why. */
void newfile_refuse(const NewFile *file, Error *error);

/* $TMPDIR, or the system's own. */
const char *newfile_temporary_folder(void);

/* For a writer that needs a path: an empty temporary file that newfile_end copies to the stream. */
const char *newfile_stage(NewFile *file, Error *error);

/* Puts it on the disk and in its place; or if the error is set, throws it away. */
bool newfile_end(NewFile *file, Error *error);

/* ---- A table as a file holds it: rows of text, with no meaning yet. All of it lives in the arena.
 */

enum { SHEET_ROWS_MAX = 110000, SHEET_COLUMNS_MAX = 200, SHEET_CELL_SIZE_MAX = 4096 };

typedef struct {
    int64_t line;       /* on which it starts, from 1 */
    const char **cells; /* "" for an empty one. Those after the last with any text are left out */
    size_t count;
    size_t width;   /* the cells that the file has, empty or not */
    bool is_broken; /* its quotes are wrong, so the one cell is its whole line */
    bool is_hidden; /* in a workbook, by a filter or by hand */
} SheetRow;

typedef struct {
    const char *name; /* in a workbook, else NULL */
    SheetRow *rows;
    size_t count;
} Spreadsheet;

/* A row that is being read. Start with it zeroed. */
typedef struct {
    const char *cells[SHEET_COLUMNS_MAX];
    size_t count;
    size_t width;
} SheetDraft;

/* `column` counts from 0. What lies past the limits on columns and on a cell's size is cut off. */
void sheet_draft_cell(SheetDraft *draft, size_t column, const char *text, size_t size);

/* Empties the draft. Refuses a row past the limit. */
bool sheet_add_row(Spreadsheet *sheet, int64_t line, SheetDraft *draft, Error *error);

/* `column` counts from 1, and 0 is none. "" if there is no such cell. */
const char *sheet_cell(const SheetRow *row, size_t column);

/* Gives the text of a cell to the rows under it, down to `last_line`, but not to empty rows.
 * Returns how many rows lie there. */
size_t sheet_merge_down(Spreadsheet *sheet, size_t column, int64_t first_line, int64_t last_line);

/* Whether the row has this cell only from a merge with the row above it. */
bool sheet_cell_is_merged(const Spreadsheet *sheet, const SheetRow *row, size_t column);

/* ---- Reading CSV and its kin ---- */

/* With its ending, which may be of any system. */
size_t delimited_line_size(const char *text);

/* The first `most` rows of the text, whose first line has the number `line`. Of a run of blank
 * lines only the first makes a row. A line whose quotes are wrong spoils no other. */
Spreadsheet delimited_read(const char *text, int64_t line, char separator, size_t most,
                           Error *error);

/* ---- Reading the text of an .xlsx workbook ---- */

enum { WORKBOOK_SHEETS_MAX = 50 };

/* Those that are not hidden, in order. A row's `line` is its number. */
typedef struct {
    Spreadsheet sheets[WORKBOOK_SHEETS_MAX];
    size_t count;
} Workbook;

/* Whether the bytes start as a zip file does. */
bool xlsx_may_be(const char *bytes, size_t size);

bool xlsx_read(const char *bytes, size_t size, Workbook *workbook, Error *error);

/* ---- Writing one ---- */

#define XLSX_TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

/* From an array of rows, each an array of strings, numbers and nulls. The first has the headings.
 * The result is in the arena. */
Bytes xlsx_write(const json_t *rows, Error *error);
