/* Opening the file: telling ours from others', making it, and migrating it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "internal.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/embedded.h"
#include "mastermind/base/i18n.h"

enum {
    APPLICATION_ID = 0x4D4D4E44, /* "MMND" */
    /* Places in the header of an SQLite file. */
    HEADER_SIZE = 100,
    HEADER_WRITE_FORMAT = 18,
    HEADER_USER_VERSION = 60,
    HEADER_APPLICATION_ID = 68,
    WAL_FORMAT = 2,
};

typedef enum { FILE_REFUSED, FILE_NEEDS_SETUP, FILE_READY } FileState;

static int64_t newest_version(void) {
    size_t count = 0;
    while (embedded_text(MIGRATIONS, count))
        count++;
    return (int64_t)count;
}

static bool check_version(Store *store, int64_t version) {
    return version <= newest_version() || REFUSE(store->error, ERR_STORAGE,
                                                 _("%s comes from a newer release of mastermind. "
                                                   "Upgrade, or choose another file with --db."),
                                                 store->path);
}

static int64_t big_endian(const uint8_t bytes[4]) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* The header is read by hand because SQLite, to read it, may recover or checkpoint the file, and
 * one that is not ours must stay untouched. */
static FileState judge_header(Store *store, int file) {
    static const char MAGIC[] = "SQLite format 3";
    uint8_t header[HEADER_SIZE] = {0};
    struct stat status;
    bool regular = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    ssize_t size = regular ? read(file, header, sizeof header) : -1;
    if (size == 0) {
        fchmod(file, status.st_mode & S_IRWXU); /* made by `touch`, say: it will hold secrets */
        return FILE_NEEDS_SETUP;
    }
    if (memcmp(header, MAGIC, sizeof MAGIC) != 0 ||
        big_endian(header + HEADER_APPLICATION_ID) != APPLICATION_ID) {
        error_set(store->error, ERR_STORAGE,
                  _("%s is not a mastermind database. Choose another file with --db."),
                  store->path);
        return FILE_REFUSED;
    }
    int64_t version = big_endian(header + HEADER_USER_VERSION);
    if (!check_version(store, version))
        return FILE_REFUSED;
    return version == newest_version() && header[HEADER_WRITE_FORMAT] == WAL_FORMAT
               ? FILE_READY
               : FILE_NEEDS_SETUP;
}

static void make_folders_above(const char *path) {
    char *folder = arena_copy(path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
}

static FileState find_or_make(Store *store, const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 && errno == ENOENT) {
        make_folders_above(path);
        file = open(path, O_RDONLY | O_CLOEXEC | O_CREAT, S_IRUSR | S_IWUSR);
    }
    store->path = file < 0 ? NULL : realpath(path, NULL);
    FileState state = FILE_REFUSED;
    if (store->path)
        state = judge_header(store, file);
    else
        error_set(store->error, ERR_STORAGE, _("Cannot open %s: %s."), path, strerror(errno));
    if (file >= 0)
        close(file);
    return state;
}

static bool nobody_may_write(const char *path) {
    struct stat status;
    return access(path, W_OK) != 0 && stat(path, &status) == 0 && !(status.st_mode & 0222);
}

/* SQLite cannot read a WAL database unless it can make two files beside it, or is told that
 * nothing will change it. */
static bool is_frozen(const char *path) {
    const char *folder = arena_copy_bytes(path, (size_t)(strrchr(path, '/') - path) + 1);
    struct statvfs disk;
    bool read_only_disk = statvfs(path, &disk) == 0 && disk.f_flag & ST_RDONLY;
    return (read_only_disk || nobody_may_write(folder) || nobody_may_write(path)) &&
           access(arena_printf("%s-wal", path), F_OK) != 0;
}

static const char *immutable_uri(const char *path) {
    const char *uri = "file:";
    for (; *path; path++)
        uri = arena_printf(strchr("%?#", *path) ? "%s%%%02X" : "%s%c", uri, *path);
    return arena_printf("%s?immutable=1", uri);
}

static void connect(Store *store) {
    bool frozen = is_frozen(store->path);
    int flags = SQLITE_OPEN_NOMUTEX |
                (frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE);
    const char *name = frozen ? immutable_uri(store->path) : store->path;
    if (!succeeded(store, sqlite3_open_v2(name, &store->db, flags, NULL)))
        return;
    sqlite3_busy_timeout(store->db, WRITE_WAIT_SECONDS * 1000);
    /* Or a statement whose parameter could match a partial index is compiled again for each value.
     */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    define_period_start(store);
    run_script(store,
               "PRAGMA synchronous = FULL; PRAGMA recursive_triggers = ON;"
               "PRAGMA trusted_schema = OFF; PRAGMA secure_delete = FAST;"
               "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;" USUAL_CACHE);
}

/* Foreign keys are still off here: with them, a migration that rebuilt a table would cascade its
 * DROP TABLE and delete every move. A new file turns to WAL only once it has its header. */
static void migrate(Store *store) {
    run(store, Q_BEGIN_WRITE, NO_PARAMS);
    int64_t version = query_int(store, Q_USER_VERSION, NO_PARAMS);
    for (; version >= 0 && version < newest_version(); version++) {
        run_script(store, embedded_text(MIGRATIONS, (size_t)version));
        run_script(store, arena_printf("PRAGMA user_version = %d; PRAGMA application_id = %d",
                                       (int)version + 1, APPLICATION_ID));
    }
    run(store, Q_COMMIT, NO_PARAMS);
    run_script(store, "PRAGMA journal_mode = WAL");
}

static void set_up(Store *store) {
    if (!lock_for_writing(store, WRITE_WAIT_SECONDS * SECOND))
        return;
    connect(store);
    migrate(store);
    unlock_after_writing(store);
}

Store *store_open(const char *path, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return REFUSE_NULL(error, ERR_STORAGE, _("Cannot open %s: %s."), path, strerror(errno));
    store->error = error;
    store->lock_file = -1;
    FileState state = find_or_make(store, path);
    if (state == FILE_NEEDS_SETUP)
        set_up(store);
    else if (state == FILE_READY)
        connect(store);
    /* Until a checkpoint, the header may be behind the log. */
    check_version(store, query_int(store, Q_USER_VERSION, NO_PARAMS));
    run_script(store, "PRAGMA foreign_keys = ON");
    if (!failed(error))
        return store;
    struct stat log;
    if (store->db && stat(arena_printf("%s-wal", store->path), &log) == 0 && log.st_size > 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store)
        return;
    for (size_t i = 0; i < QUERY_COUNT; i++)
        sqlite3_finalize(store->statements[i]);
    sqlite3_close(store->db);
    if (store->lock_file >= 0)
        close(store->lock_file);
    free(store->path);
    free(store);
}

const char *store_path(const Store *store) {
    return store->path;
}
