/* An open connection keeps its files, whatever their paths name later. If someone moves a backup
 * into the club's place, a process that went on would write to a file that nobody will read. So
 * every transaction first compares the files that are open with those that the paths name, and a
 * write compares them again after its commit.
 *
 * The log is the other danger: it is found by name, so the old database's pages would be read as
 * the new one's. The first process to notice the swap empties the log into the old file and removes
 * it. Until then the locks of locks_claim_log keep other processes from opening the pair. */
#include "store/connection/parts.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "store/connection/locks.h"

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
