/* Opening and closing the club's file: telling ours from others', making it, and migrating it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "store/internal.h"

/* ---- Finding the file ---- */

static void make_folders_above(const char *path) {
    char *folder = arena_copy(path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
}

static bool refuse_to_open(Store *store) {
    return REFUSE(store->error, ERR_STORAGE, _("Cannot open %s: %s."), store->given_path,
                  strerror(errno));
}

static bool refuse_missing(Store *store) {
    return REFUSE(store->error, ERR_STORAGE,
                  _("There is no club at %s. Is the database's name right?"), store->given_path);
}

static bool find_file(Store *store) {
    char *absolute =
        access(store->given_path, R_OK) == 0 ? realpath(store->given_path, NULL) : NULL;
    if (!absolute)
        return errno == ENOENT ? refuse_missing(store) : refuse_to_open(store);
    free(store->path);
    store->path = absolute;
    if (store->lock_file >= 0 && part_is_replaced(store, PART_LOCK)) {
        close(store->lock_file);
        store->lock_file = -1;
        store->opened[PART_LOCK] = (FileId){0};
    }
    return true;
}

/* The one place that opens a database without SQLite (see header.c): this process can have no lock
 * on a file that was not there. */
bool store_make_file(Store *store) {
    if (access(store->given_path, F_OK) != 0 && errno == ENOENT) {
        make_folders_above(store->given_path);
        int file = open(store->given_path, O_RDONLY | O_CLOEXEC | O_CREAT, S_IRUSR | S_IWUSR);
        if (file < 0)
            return refuse_to_open(store);
        close(file);
    }
    return find_file(store);
}

static bool check_version(Store *store, int64_t version) {
    return version <= schema_newest_version() ||
           REFUSE_WITH(store->error, ERR_STORAGE, way_out(WAY_UPGRADE, 0),
                       _("%s comes from a newer release of mastermind."), store->path);
}

static bool check_header(Store *store, Header header) {
    if (header.kind == HEADER_CLUB)
        return check_version(store, header.version);
    if (header.kind != HEADER_EMPTY)
        return REFUSE_WITH(store->error, ERR_STORAGE, way_out(WAY_OTHER_FILE, 0),
                           _("%s is not a mastermind database."), store->path);
    if (store->mode != STORE_CREATE)
        return refuse_missing(store);
    struct stat status;
    if (stat(store->path, &status) ==
        0) /* It may have been made by `touch`, and will hold secrets. */
        chmod(store->path, status.st_mode & S_IRWXU);
    return true;
}

/* A process that is clearing the old log away holds the writers' lock, so that is waited for. */
static bool check_log(Store *store) {
    if (!part_exists(store->path, PART_LOCK) || !locks_open_file(store) ||
        !locks_log_is_anothers(store))
        return true;
    bool has_waited = !store->writing && locks_try_writing(store, WRITE_WAIT_SECONDS * SECOND);
    bool is_anothers = locks_log_is_anothers(store);
    if (has_waited)
        locks_end_writing(store);
    return !is_anothers || REFUSE(store->error, ERR_STORAGE,
                                  _("%s was replaced or deleted while another process had it open. "
                                    "Use that process once, or end it, and try again."),
                                  store->path);
}

static const char *folder_of(const char *path) {
    return arena_copy_bytes(path, (size_t)(strrchr(path, '/') - path) + 1);
}

/* A writer needs the lock file and SQLite's log, which are there already or must be made. */
static bool may_write(const char *path) {
    return access(path, W_OK) == 0 &&
           (access(folder_of(path), W_OK) == 0 || part_exists(path, PART_LOG));
}

static bool nobody_may_write(const char *path) {
    struct stat status;
    return access(path, W_OK) != 0 && stat(path, &status) == 0 && !(status.st_mode & 0222);
}

static bool only_looks(const Store *store) {
    return store->mode == STORE_INSPECT || store->mode == STORE_UNMIGRATED;
}

/* SQLite cannot read a WAL database unless it can make two files beside it, or is told that
 * nothing will change it. A file with no lock beside it has never been played in, so it is a
 * backup, and whoever only looks at it leaves it exactly as it is. */
static bool is_frozen(const Store *store) {
    const char *path = store->path;
    if (part_exists(path, PART_LOG))
        return false;
    struct statvfs disk;
    bool read_only_disk = statvfs(path, &disk) == 0 && disk.f_flag & ST_RDONLY;
    return read_only_disk || nobody_may_write(folder_of(path)) || nobody_may_write(path) ||
           (only_looks(store) && !part_exists(path, PART_LOCK));
}

/* ---- The connection ---- */

static void configure(Store *store) {
    /* Or a statement whose parameter may match a partial index is compiled again for each value. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    query_succeeded(store, schema_define_functions(store->db));
    query_script(store,
                 "PRAGMA synchronous = FULL; PRAGMA recursive_triggers = ON;"
                 "PRAGMA trusted_schema = OFF; PRAGMA secure_delete = FAST;"
                 "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;" USUAL_CACHE);
}

void store_disconnect(Store *store) {
    for (size_t i = 0; i < QUERY_COUNT; i++) {
        sqlite3_finalize(store->statements[i]);
        store->statements[i] = NULL;
    }
    if (store->db && parts_are_replaced(store))
        parts_let_go(store);
    /* The claim ends first, because the close may delete the log and so free its inode. */
    locks_release_log(store);
    sqlite3_close(store->db);
    store->db = NULL;
    store->is_between_reads = false;
    store->exclusive = false;
    store->commits_lightly = false;
    for (Part part = 0; part < PART_LOCK; part++)
        store->opened[part] = (FileId){0};
}

/* The first read opens the log. In the exclusive mode SQLite keeps the log's index in memory, and
 * so needs no room on the disk; but then nobody else can use the file until it is closed. */
static int open_database(Store *store, bool frozen, bool exclusive) {
    int flags = SQLITE_OPEN_NOMUTEX |
                (frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE);
    store->opened[PART_DATABASE] = part_id(store, PART_DATABASE);
    store->exclusive = exclusive;
    int result = sqlite3_open_v2(frozen ? header_immutable_uri(store->path) : store->path,
                                 &store->db, flags, NULL);
    sqlite3_busy_timeout(store->db, WRITE_WAIT_SECONDS * 1000);
    if (result == SQLITE_OK && exclusive)
        result = sqlite3_exec(store->db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
    return result == SQLITE_OK
               ? sqlite3_exec(store->db, QUERY_TEXTS[Q_USER_VERSION], NULL, NULL, NULL)
               : result;
}

static void connect(Store *store, bool exclusive) {
    bool frozen = is_frozen(store);
    if (frozen)
        store->write_refusal = SQLITE_READONLY;
    int result = open_database(store, frozen, exclusive);
    int cause = sqlite3_extended_errcode(store->db);
    if (cause == SQLITE_IOERR_SHMOPEN || cause == SQLITE_IOERR_SHMSIZE ||
        cause == SQLITE_IOERR_SHMMAP) {
        store_disconnect(store);
        result = open_database(store, frozen, true);
    }
    if (!query_succeeded(store, result))
        return;
    configure(store);
    /* If the file was replaced just now, the log is the new file's, and must not be claimed. */
    if (frozen || store->exclusive || part_is_replaced(store, PART_DATABASE))
        return;
    store->opened[PART_LOG] = part_id(store, PART_LOG);
    store->opened[PART_LOG_INDEX] = part_id(store, PART_LOG_INDEX);
    locks_claim_log(store);
}

/* ---- Migrating ---- */

static int64_t version_of(Store *store) {
    return query_int(store, Q_USER_VERSION, NO_PARAMS);
}

static bool is_outdated(Store *store) {
    return version_of(store) < schema_newest_version() && !failed(store->error);
}

/* Foreign keys are still off here: with them, a migration that rebuilt a table would cascade its
 * DROP TABLE and delete every move. */
static void migrate(Store *store) {
    query_run(store, Q_BEGIN_WRITE, NO_PARAMS);
    int64_t version = version_of(store);
    if (!failed(store->error))
        query_succeeded(store, schema_migrate(store->db, version, schema_newest_version()));
    query_run(store, Q_COMMIT, NO_PARAMS);
}

/* An older club that is not to be written, such as a backup, is migrated in a temporary copy. */
static void migrate_in_copy(Store *store, int write_refusal) {
    sqlite3 *copy = NULL;
    int result = sqlite3_open("", &copy);
    sqlite3_backup *backup =
        result == SQLITE_OK ? sqlite3_backup_init(copy, "main", store->db, "main") : NULL;
    result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    FileId database = store->opened[PART_DATABASE];
    store_disconnect(store);
    store->db = copy;
    store->opened[PART_DATABASE] = database;
    store->write_refusal = write_refusal;
    if (result == SQLITE_FULL || result == SQLITE_IOERR)
        error_set(store->error, ERR_STORAGE,
                  _("%s is of an older format, and is read through a temporary copy, which cannot "
                    "be written. Set TMPDIR to a folder with room."),
                  store->path);
    if (query_succeeded(store, result))
        configure(store);
    if (!failed(store->error))
        query_succeeded(store, schema_forget_secrets(store->db));
    migrate(store);
    query_script(store, "PRAGMA query_only = ON");
}

/* Returns the copy's path. */
static const char *keep_copy(Store *store, int64_t version) {
    const char *path = parts_free_name(store, arena_printf("format-%d", (int)version));
    NewFile copy = newfile_begin(path, store->error);
    newfile_own_like(&copy, store->path);
    store_copy_to(store, &copy, &(Progress){0});
    return newfile_end(&copy, store->error) ? path : NULL;
}

static bool is_short_of_room(const Store *store) {
    enum { ROOM_FOR_LOG = 1 << 20 };
    struct stat file;
    struct statvfs disk;
    return stat(store->path, &file) == 0 && statvfs(store->path, &disk) == 0 &&
           disk.f_bavail * disk.f_frsize < 2 * (uint64_t)file.st_size + ROOM_FOR_LOG;
}

/* An older release that still had the file open would go on writing by its own rules, so the
 * migration waits until it has the file to itself. */
static void upgrade(Store *store) {
    store_disconnect(store);
    if (open_database(store, false, true) == SQLITE_BUSY)
        error_set(
            store->error, ERR_STORAGE,
            _("An older release still has %s open. End its shells and its server, and try again."),
            store->path);
    configure(store);
    int64_t version = version_of(store);
    if (!failed(store->error))
        query_succeeded(store, schema_forget_secrets(store->db));
    const char *copy = failed(store->error) ? NULL : keep_copy(store, version);
    migrate(store);
    if (copy && failed(store->error))
        unlink(copy); /* The file is as it was, and every try would leave another. */
    else if (copy && store->tell_of_migration)
        store->tell_of_migration(arena_printf(
            _("The club has been upgraded. A copy that the older release can open is %s"), copy));
}

/* A new file turns to WAL only once it has its header. */
static void set_up(Store *store) {
    if (!locks_begin_writing(store, WRITE_WAIT_SECONDS * SECOND))
        return;
    connect(store, false);
    bool needs_upgrade = is_outdated(store) && version_of(store) > 0;
    if (needs_upgrade)
        upgrade(store);
    else
        migrate(store);
    query_script(store, "PRAGMA journal_mode = WAL");
    bool lacks_room = needs_upgrade && failed(store->error) && is_short_of_room(store);
    if (failed(store->error) && !lacks_room) {
        locks_end_writing(store);
        return;
    }
    error_clear(store->error);
    store_disconnect(store);
    connect(store, false);
    if (is_outdated(store))
        migrate_in_copy(store, SQLITE_FULL);
    locks_end_writing(store);
}

/* ---- The store ---- */

static void open_file(Store *store) {
    if (!(store->mode == STORE_CREATE ? store_make_file(store) : find_file(store)))
        return;
    Header header = header_read(store->path);
    if (!check_header(store, header) || !check_log(store))
        return;
    store->write_refusal = may_write(store->path) ? SQLITE_OK : SQLITE_READONLY;
    bool is_ready = header.version == schema_newest_version() && header.in_wal_mode;
    bool stays_as_it_is = only_looks(store) || (store->write_refusal && header.kind == HEADER_CLUB);
    if (is_ready || stays_as_it_is)
        connect(store, false);
    else
        set_up(store);
    if (store->mode != STORE_UNMIGRATED && is_outdated(store))
        migrate_in_copy(store, SQLITE_READONLY);
    /* Until a checkpoint, the header may be behind the log. */
    check_version(store, version_of(store));
    query_script(store, "PRAGMA foreign_keys = ON");
}

bool store_connect_for_transaction(Store *store) {
    if (failed(store->error))
        return false;
    if (store->db && (!sqlite3_get_autocommit(store->db) || !parts_are_replaced(store)))
        return true;
    if (store->db && store->in_upkeep) { /* Its earlier slices are in the old file. */
        query_report_replacement(store);
        return false;
    }
    store_disconnect(store);
    open_file(store);
    if (!failed(store->error)) {
        store->mode = store->mode == STORE_CREATE ? STORE_EXISTING : store->mode;
        return true;
    }
    struct stat log;
    if (store->db && stat(part_path(store->path, PART_LOG), &log) == 0 && log.st_size > 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store_disconnect(store);
    return false;
}

bool store_connect(Store *store) {
    bool connected = store_connect_for_transaction(store);
    if (store->exclusive && sqlite3_get_autocommit(store->db))
        store_disconnect(store);
    return connected;
}

/* By default SQLite takes a lock to count each allocation, and reserves 20 pages for every
 * temporary table. It refuses these settings, harmlessly, once it is in use. */
static void tune_library(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

Store *store_new(const char *path, StoreMode mode) {
    tune_library();
    Store *store = memory_allocate(1, sizeof *store);
    store->given_path = memory_copy(path);
    store->path = memory_copy(path);
    store->mode = mode;
    store->lock_file = -1;
    return store;
}

void store_report_to(Store *store, Error *error) {
    store->error = error;
}

void store_on_migration(Store *store, void (*tell)(const char *sentence)) {
    store->tell_of_migration = tell;
}

Store *store_open(const char *path, StoreMode mode, Error *error) {
    Store *store = store_new(path, mode);
    store_report_to(store, error);
    if (store_connect(store))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store)
        return;
    store_disconnect(store);
    if (store->lock_file >= 0)
        close(store->lock_file);
    free(store->given_path);
    free(store->path);
    free(store);
}

const char *store_given_path(const Store *store) {
    return store->given_path;
}

const char *store_path(const Store *store) {
    return store->path;
}
