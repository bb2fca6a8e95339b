/* Opening the file: telling ours from others', making it, and migrating it. */
#include "mastermind/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"
#include "store/connection/connection.h"
#include "store/connection/header.h"
#include "store/connection/locks.h"
#include "store/connection/query.h"
#include "store/connection/schema.h"

typedef enum { FILE_REFUSED, FILE_EMPTY, FILE_OUTDATED, FILE_READY } FileState;

static bool check_version(Store *store, int64_t version) {
    return version <= schema_newest_version() ||
           REFUSE_WITH(store->error, ERR_STORAGE, way_out(WAY_UPGRADE, 0),
                       _("%s comes from a newer release of mastermind."), store->path);
}

static FileState judge_file(Store *store) {
    Header header = header_read(store->path);
    if (header.kind == HEADER_EMPTY) {
        struct stat status;
        if (stat(store->path, &status) == 0) /* made by `touch`, say: it will hold secrets */
            chmod(store->path, status.st_mode & S_IRWXU);
        return FILE_EMPTY;
    }
    if (header.kind != HEADER_CLUB) {
        error_set_with(store->error, ERR_STORAGE, way_out(WAY_OTHER_FILE, 0),
                       _("%s is not a mastermind database."), store->path);
        return FILE_REFUSED;
    }
    if (!check_version(store, header.version))
        return FILE_REFUSED;
    bool ready = header.version == schema_newest_version() && header.in_wal_mode;
    return ready ? FILE_READY : FILE_OUTDATED;
}

static void make_folders_above(const char *path) {
    char *folder = arena_copy(path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
}

/* The one place that opens a database without SQLite (see header.c): this process can have no lock
 * on a file that was not there. */
static bool make_if_missing(const char *path) {
    if (access(path, R_OK) == 0)
        return true;
    if (errno != ENOENT)
        return false;
    make_folders_above(path);
    int file = open(path, O_RDONLY | O_CLOEXEC | O_CREAT, S_IRUSR | S_IWUSR);
    return file >= 0 && close(file) == 0;
}

static FileState find_or_make(Store *store) {
    char *absolute = make_if_missing(store->path) ? realpath(store->path, NULL) : NULL;
    if (!absolute) {
        error_set(store->error, ERR_STORAGE, _("Cannot open %s: %s."), store->path,
                  strerror(errno));
        return FILE_REFUSED;
    }
    free(store->path);
    store->path = absolute;
    return judge_file(store);
}

static bool nobody_may_write(const char *path) {
    struct stat status;
    return access(path, W_OK) != 0 && stat(path, &status) == 0 && !(status.st_mode & 0222);
}

static const char *folder_of(const char *path) {
    return arena_copy_bytes(path, (size_t)(strrchr(path, '/') - path) + 1);
}

/* A writer needs the lock file and SQLite's log, which are there already or must be made. */
static bool may_write(const char *path) {
    return access(path, W_OK) == 0 &&
           (access(folder_of(path), W_OK) == 0 || access(arena_printf("%s-wal", path), W_OK) == 0);
}

/* SQLite cannot read a WAL database unless it can make two files beside it, or is told that
 * nothing will change it. */
static bool is_frozen(const char *path) {
    const char *folder = folder_of(path);
    struct statvfs disk;
    bool read_only_disk = statvfs(path, &disk) == 0 && disk.f_flag & ST_RDONLY;
    return (read_only_disk || nobody_may_write(folder) || nobody_may_write(path)) &&
           access(arena_printf("%s-wal", path), F_OK) != 0;
}

static void configure(Store *store) {
    sqlite3_busy_timeout(store->db, WRITE_WAIT_SECONDS * 1000);
    /* Or a statement whose parameter may match a partial index is compiled again for each value. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    query_succeeded(store, schema_define_functions(store->db));
    query_script(store,
                 "PRAGMA synchronous = FULL; PRAGMA recursive_triggers = ON;"
                 "PRAGMA trusted_schema = OFF; PRAGMA secure_delete = FAST;"
                 "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;" USUAL_CACHE);
}

static void connect(Store *store) {
    bool frozen = is_frozen(store->path);
    int flags = SQLITE_OPEN_NOMUTEX |
                (frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE);
    const char *name = frozen ? header_immutable_uri(store->path) : store->path;
    if (query_succeeded(store, sqlite3_open_v2(name, &store->db, flags, NULL)))
        configure(store);
}

/* Foreign keys are still off here: with them, a migration that rebuilt a table would cascade its
 * DROP TABLE and delete every move. */
static void migrate(Store *store) {
    query_run(store, Q_BEGIN_WRITE, NO_PARAMS);
    int64_t version = query_int(store, Q_USER_VERSION, NO_PARAMS);
    if (!failed(store->error))
        query_succeeded(store, schema_migrate(store->db, version, schema_newest_version()));
    query_run(store, Q_COMMIT, NO_PARAMS);
}

/* A new file turns to WAL only once it has its header. */
static void set_up(Store *store) {
    if (!locks_begin_writing(store, WRITE_WAIT_SECONDS * SECOND))
        return;
    connect(store);
    migrate(store);
    query_script(store, "PRAGMA journal_mode = WAL");
    locks_end_writing(store);
}

/* Puts a temporary database with the same content in the connection's place. */
static void move_to_copy(Store *store) {
    sqlite3 *copy = NULL;
    int result = sqlite3_open("", &copy);
    sqlite3_backup *backup =
        result == SQLITE_OK ? sqlite3_backup_init(copy, "main", store->db, "main") : NULL;
    result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_close(store->db);
    store->db = copy;
    if (query_succeeded(store, result))
        configure(store);
}

/* An older club that cannot be written, such as an archived backup, is migrated in a copy. */
static void read_outdated(Store *store) {
    connect(store);
    if (!failed(store->error))
        move_to_copy(store);
    migrate(store);
    query_script(store, "PRAGMA query_only = ON");
}

static void disconnect(Store *store) {
    for (size_t i = 0; i < QUERY_COUNT; i++) {
        sqlite3_finalize(store->statements[i]);
        store->statements[i] = NULL;
    }
    sqlite3_close(store->db);
    store->db = NULL;
}

bool store_connect(Store *store) {
    if (store->db || failed(store->error))
        return !failed(store->error);
    FileState state = find_or_make(store);
    store->read_only = state != FILE_REFUSED && !may_write(store->path);
    if (state == FILE_READY)
        connect(store);
    else if (state == FILE_OUTDATED && store->read_only)
        read_outdated(store);
    else if (state != FILE_REFUSED)
        set_up(store);
    /* Until a checkpoint, the header may be behind the log. */
    check_version(store, query_int(store, Q_USER_VERSION, NO_PARAMS));
    query_script(store, "PRAGMA foreign_keys = ON");
    if (!failed(store->error))
        return true;
    struct stat log;
    if (store->db && stat(arena_printf("%s-wal", store->path), &log) == 0 && log.st_size > 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    disconnect(store);
    return false;
}

/* By default SQLite takes a lock to count each allocation, and reserves 20 pages for every
 * temporary table. It refuses these settings, harmlessly, once it is in use. */
static void tune_library(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

Store *store_new(const char *path) {
    tune_library();
    Store *store = memory_allocate(1, sizeof *store);
    store->path = memory_copy(path);
    store->lock_file = -1;
    return store;
}

void store_report_to(Store *store, Error *error) {
    store->error = error;
}

Store *store_open(const char *path, Error *error) {
    Store *store = store_new(path);
    store_report_to(store, error);
    if (store_connect(store))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store)
        return;
    disconnect(store);
    if (store->lock_file >= 0)
        close(store->lock_file);
    free(store->path);
    free(store);
}

const char *store_path(const Store *store) {
    return store->path;
}
