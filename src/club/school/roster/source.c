#include "club/school/roster/source.h"

#include <string.h>
#include <strings.h>

#include "club/school/roster/headings.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/sheets/delimited.h"
#include "mastermind/base/sheets/xlsx.h"
#include "mastermind/base/text/capture.h"
#include "mastermind/base/text/encoding.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

#define SEPARATORS ",;\t|"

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

/* The one that finds the most headings. In a list of one column a comma is part of a name. */
static char choose_separator(const char *text) {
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
    return comma && strchr(",\r\n", comma[1]) ? ',' : NO_SEPARATOR;
}

static bool read_text(const char *bytes, size_t size, const char *encoding, Source *source,
                      Error *error) {
    const char *text = decode(bytes, size, encoding, source, error);
    if (!text)
        return false;
    const char *declared = text + (*text == '"'); /* Excel's first line "sep=;" */
    if (strncasecmp(declared, "sep=", 4) == 0 && declared[4] > 0 && !strchr("\"\r\n", declared[4]))
        source->sheet =
            delimited_read(text + delimited_line_size(text), 2, declared[4], SIZE_MAX, error);
    else
        source->sheet = delimited_read(text, 1, choose_separator(text), SIZE_MAX, error);
    return !failed(error);
}

bool source_read(const char *bytes, size_t size, const char *encoding, Source *source,
                 Error *error) {
    *source = (Source){.other_sheets = json_array()};
    bool is_read = xlsx_may_be(bytes, size) ? read_workbook(bytes, size, source, error)
                                            : read_text(bytes, size, encoding, source, error);
    source->first_row = is_read ? find_headings(&source->sheet).rows : 0;
    return is_read;
}
