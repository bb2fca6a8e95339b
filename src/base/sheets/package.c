#include "base/sheets/package.h"

#include <expat.h>
#include <minizip/unzip.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/sheets/sheet.h"
#include "mastermind/base/text/i18n.h"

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

Package *package_open(const char *bytes, size_t size, Error *error) {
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

void package_close(Package *package) {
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

const char *package_attribute(const char **attributes, const char *name) {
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

bool package_read(Package *package, const char *path, PackageReader reader, void *context) {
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
