/* Reading CSV and its kin. */
#pragma once

#include "mastermind/base/error.h"
#include "mastermind/base/sheets/sheet.h"

/* With its ending, which may be of any system. */
size_t delimited_line_size(const char *text);

/* The first `most` rows of the text, whose first line has the number `line`. Of a run of blank
 * lines only the first makes a row. A line whose quotes are wrong spoils no other. */
Spreadsheet delimited_read(const char *text, int64_t line, char separator, size_t most,
                           Error *error);
