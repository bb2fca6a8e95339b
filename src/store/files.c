/* The files on the disk: the database, SQLite's log and its index, and our lock. Closing any
 * descriptor of a database drops the process's locks on it, so these are looked at with stat
 * wherever that will do. */
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/internal.h"

/* ---- The header ---- */

/* Closing any descriptor of a file drops all of the process's POSIX locks on it. Another process
 * would then take the database for unused, and delete a log that has commits in it. SQLite keeps
 * its own descriptors open until that is safe, so a file that may be a database is opened only
 * through SQLite.
 *
 * No statement is run: for that SQLite may recover or checkpoint a file that is not ours. */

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

/* ---- The parts ---- */

/* An open connection keeps its files, whatever their paths name later. If someone moves a backup
 * into the club's place, a process that went on would write to a file that nobody will read. So
 * every transaction first compares the files that are open with those that the paths name, and a
 * write compares them again after its commit.
 *
 * The log is the other danger: it is found by name, so the old database's pages would be read as
 * the new one's. The first process to notice the swap empties the log into the old file and removes
 * it. Until then the locks of locks_claim_log keep other processes from opening the pair. */

const char *part_path(const char *database, Part part) {
    static const char *const ENDINGS[PART_COUNT] = {"", "-wal", "-shm", "-lock"};
    char *path = arena_alloc(strlen(database) + strlen(ENDINGS[part]) + 1);
    stpcpy(stpcpy(path, database), ENDINGS[part]);
    return path;
}

bool part_exists(const char *database, Part part) {
    return access(part_path(database, part), F_OK) == 0;
}

static FileId id_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (FileId){status.st_dev, status.st_ino} : (FileId){0};
}

static bool is_another(FileId opened, const char *path) {
    if (!opened.inode)
        return false;
    FileId now = id_of(path);
    return now.inode != opened.inode || now.device != opened.device;
}

FileId part_id(const Store *store, Part part) {
    return id_of(part_path(store->path, part));
}

bool part_is_replaced(const Store *store, Part part) {
    ArenaMark mark = arena_mark();
    bool replaced = is_another(store->opened[part], part_path(store->path, part));
    arena_release(mark);
    return replaced;
}

bool parts_are_replaced(const Store *store) {
    for (Part part = 0; part < PART_COUNT; part++)
        if (part_is_replaced(store, part))
            return true;
    /* The path that was given may go through a link, which may now lead elsewhere. */
    return strcmp(store->given_path, store->path) != 0 &&
           is_another(store->opened[PART_DATABASE], store->given_path);
}

static bool is_still_ours(const Store *store, Part part) {
    return store->opened[part].inode && !part_is_replaced(store, part);
}

void parts_let_go(Store *store) {
    /* SQLite would copy the log to the database, and then delete whatever has the log's name. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    bool was_writing = store->writing;
    if (!was_writing && store->lock_file >= 0 &&
        !locks_try_writing(store, WRITE_WAIT_SECONDS * SECOND))
        return;
    if (part_is_replaced(store, PART_DATABASE) && is_still_ours(store, PART_LOG) &&
        sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) !=
            SQLITE_BUSY)
        unlink(part_path(store->path, PART_LOG));
    if (part_is_replaced(store, PART_LOG) && is_still_ours(store, PART_LOG_INDEX))
        unlink(part_path(store->path, PART_LOG_INDEX));
    if (!was_writing)
        locks_end_writing(store);
}

const char *parts_free_name(const Store *store, const char *label) {
    const char *name = arena_printf("%s.%s", store->path, label);
    for (int number = 2; part_exists(name, PART_DATABASE) || part_exists(name, PART_LOG); number++)
        name = arena_printf("%s.%s-%d", store->path, label, number);
    return name;
}

/* ---- Paths that the owner names ---- */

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
