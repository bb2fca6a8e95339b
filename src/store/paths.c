#include "mastermind/store/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "queries.h"
#include "store/connection/connection.h"
#include "store/connection/header.h"

static const char *const COMPANION_ENDINGS[] = {"-wal", "-shm", "-journal", "-lock"};

static bool are_one_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool is_own(const Store *store, const char *path) {
    for (size_t i = 0; i < COUNT(COMPANION_ENDINGS); i++)
        if (are_one_file(path, arena_printf("%s%s", store->path, COMPANION_ENDINGS[i])))
            return true;
    return are_one_file(path, store->path);
}

/* By its name, since a companion may be empty or not there just now. */
static bool is_companion(const char *path) {
    const char *ending = strrchr(path, '-');
    for (size_t i = 0; ending && i < COUNT(COMPANION_ENDINGS); i++) {
        if (strcmp(ending, COMPANION_ENDINGS[i]) != 0)
            continue;
        HeaderKind kind = header_read(arena_copy_bytes(path, (size_t)(ending - path))).kind;
        return kind == HEADER_CLUB || kind == HEADER_FOREIGN;
    }
    return false;
}

/* False if that cannot be told. */
static bool holds_unused_club(const char *path) {
    sqlite3 *db = NULL;
    sqlite3_stmt *statement = NULL;
    bool unused =
        sqlite3_open_v2(header_immutable_uri(path), &db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI,
                        NULL) == SQLITE_OK &&
        sqlite3_prepare_v2(db, QUERY_TEXTS[Q_CLUB_IS_UNUSED], -1, &statement, NULL) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_ROW && sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return unused;
}

static const char *without_links(const char *path) {
    char *target = realpath(path, NULL);
    const char *copy = target ? arena_copy(target) : path;
    free(target);
    return copy;
}

PathKind store_path_kind(const Store *store, const char *path) {
    if (store && is_own(store, path))
        return PATH_OWN_DATABASE;
    path = without_links(path);
    if (is_companion(path))
        return PATH_FOREIGN_DATABASE;
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return PATH_NOTHING;
    HeaderKind kind = header_read(path).kind;
    if (kind != HEADER_CLUB)
        return kind == HEADER_FOREIGN ? PATH_FOREIGN_DATABASE : PATH_PLAIN_FILE;
    if (access(arena_printf("%s-wal", path), F_OK) == 0)
        return PATH_CLUB_IN_USE;
    return holds_unused_club(path) ? PATH_UNUSED_CLUB : PATH_CLUB;
}
