#include "mastermind/store/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "queries.h"
#include "store/connection/connection.h"
#include "store/connection/header.h"
#include "store/connection/parts.h"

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
        return PATH_BESIDE_DATABASE;
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return PATH_NOTHING;
    HeaderKind kind = header_read(path).kind;
    if (kind != HEADER_CLUB && kind != HEADER_FOREIGN)
        return PATH_PLAIN_FILE;
    if (part_exists(path, PART_LOG) || access(arena_printf("%s-journal", path), F_OK) == 0)
        return PATH_DATABASE_IN_USE;
    return kind == HEADER_CLUB ? PATH_CLUB : PATH_FOREIGN_DATABASE;
}

bool store_path_has_had_club(const char *path) {
    return part_exists(without_links(path), PART_LOCK);
}
