/* Closing any descriptor of a file drops all of the process's POSIX locks on it. Another process
 * would then take the database for unused, and delete a log that has commits in it. SQLite keeps
 * its own descriptors open until that is safe, so a file that may be a database is opened only
 * through SQLite.
 *
 * No statement is run: for that SQLite may recover or checkpoint a file that is not ours. */
#include "store/connection/header.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>

#include "mastermind/base/arena.h"

/* From "Database File Format", section 1.3. */
enum {
    HEADER_SIZE = 100,
    WRITE_FORMAT_AT = 18,
    USER_VERSION_AT = 60,
    APPLICATION_ID_AT = 68,
    WAL_FORMAT = 2,
};

static int64_t big_endian(const uint8_t bytes[4]) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

const char *header_immutable_uri(const char *path) {
    const char *uri = *path == '/' ? "file://" : "file:./";
    for (; *path; path++)
        uri = arena_printf(strchr("%?#", *path) ? "%s%%%02X" : "%s%c", uri, *path);
    return arena_printf("%s?immutable=1", uri);
}

static bool read_start(const char *path, uint8_t bytes[HEADER_SIZE]) {
    sqlite3 *db = NULL;
    sqlite3_file *file = NULL;
    const char *name = *path == '/' ? path : arena_printf("./%s", path); /* never a URI */
    if (sqlite3_open_v2(name, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK)
        sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    bool whole =
        file && file->pMethods && file->pMethods->xRead(file, bytes, HEADER_SIZE, 0) == SQLITE_OK;
    sqlite3_close(db);
    return whole;
}

Header header_read(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (Header){.kind = HEADER_NOT_A_DATABASE};
    if (status.st_size == 0)
        return (Header){.kind = HEADER_EMPTY};
    uint8_t bytes[HEADER_SIZE];
    if (!read_start(path, bytes) || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return (Header){.kind = HEADER_NOT_A_DATABASE};
    bool ours = big_endian(bytes + APPLICATION_ID_AT) == STORE_APPLICATION_ID;
    return (Header){.kind = ours ? HEADER_CLUB : HEADER_FOREIGN,
                    .version = big_endian(bytes + USER_VERSION_AT),
                    .in_wal_mode = bytes[WRITE_FORMAT_AT] == WAL_FORMAT};
}
