/* Work on the whole file: checking it, noting what is left of long work, and copying and
 * replacing it. */
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>

#include "store/internal.h"

/* ---- Reports and checks ---- */

enum { USUAL_LOG_PAGES = 1000, BULK_LOG_PAGES = 10000 };

json_t *store_report(Store *store, const char *group, Id challenge, bool bots) {
    return query_json(store, challenge ? Q_REPORT_ON_CHALLENGE : Q_REPORT,
                      PARAMS(TEXT("group_key", values_group_key(group)), ID("challenge", challenge),
                             INT("bots", bots), INT("window", RANKING_WINDOW)));
}

int64_t store_player_count(Store *store) {
    return query_int(store, Q_PLAYER_COUNT, NO_PARAMS);
}

int64_t store_finished_game_count(Store *store) {
    return query_int(store, Q_FINISHED_GAME_COUNT, NO_PARAMS);
}

/* Bulk work changes the same pages of its indexes again and again. A longer log copies each of them
 * to the file less often, and 40 MB of it is still copied in a fraction of a second. */
void store_expect_bulk(Store *store, bool bulk) {
    if (!store->db)
        return;
    sqlite3_exec(store->db, bulk ? "PRAGMA cache_size = -24000" : USUAL_CACHE, NULL, NULL, NULL);
    sqlite3_wal_autocheckpoint(store->db, bulk ? BULK_LOG_PAGES : USUAL_LOG_PAGES);
}

void store_trust_additions(Store *store, bool trust) {
    if (store->db)
        sqlite3_exec(store->db,
                     trust ? "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON"
                           : "PRAGMA foreign_keys = ON; PRAGMA ignore_check_constraints = OFF",
                     NULL, NULL, NULL);
}

/* Pages that are not in the file yet need room in the log and then in the file, and as much again
 * in the log to be taken out. */
void store_require_room(Store *store) {
    struct stat file;
    struct statvfs disk;
    int64_t size = query_int(store, Q_DATABASE_SIZE, NO_PARAMS);
    if (stat(store->path, &file) == 0 && statvfs(store->path, &disk) == 0 &&
        (int64_t)(disk.f_bavail * disk.f_frsize) < 3 * (size - file.st_size))
        query_succeeded(store, SQLITE_FULL);
}

void store_save_room(Store *store) {
    if (store->db)
        sqlite3_wal_autocheckpoint(store->db, 1);
}

bool store_found_damage(const Store *store) {
    return store->damaged;
}

json_t *store_file_faults(Store *store) {
    static const Query CHECKS[] = {Q_INTEGRITY_FAULTS, Q_REFERENCE_FAULTS};
    json_t *faults = json_array();
    for (size_t i = 0; i < COUNT(CHECKS) && !failed(store->error); i++) {
        for (Rows rows = query_rows(store, CHECKS[i], NO_PARAMS); rows_next(&rows);)
            json_array_append(faults, json_text(rows_text(&rows, "fault")));
    }
    /* A lost index or trigger breaks nothing at once, so it is looked for. */
    if (!failed(store->error) && schema_is_changed(store->db))
        json_array_append(faults, json_string("the tables, indexes or triggers have been changed"));
    return faults;
}

Ids store_misfit_games(Store *store) {
    return query_ids(store, Q_MISFIT_GAMES, NO_PARAMS);
}

/* ---- Unfinished work ---- */

void store_note_all_summaries_due(Store *store) {
    query_run(store, Q_SUMMARIES_DUE_ADD_ALL, NO_PARAMS);
}

int64_t store_summaries_due_count(Store *store) {
    return query_int(store, Q_SUMMARIES_DUE_COUNT, NO_PARAMS);
}

bool store_summaries_are_due(Store *store, Id player) {
    return query_int(store, Q_SUMMARIES_DUE_HAS, PARAMS(INT("player", player)));
}

bool store_settle_summaries_due(Store *store) {
    Id player = query_int(store, Q_SUMMARIES_DUE_FIRST, NO_PARAMS);
    if (!player)
        return false;
    store_summarise_player(store, player);
    query_run(store, Q_SUMMARIES_DUE_REMOVE, PARAMS(INT("player", player)));
    return true;
}

void store_note_imported_games(Store *store, Id first, Id last) {
    const Param *span = PARAMS(INT("first", first), INT("last", last));
    query_run(store, Q_IMPORTED_SPAN_ADD, span);
    query_run(store, Q_SUMMARIES_DUE_ADD, span);
}

void store_note_imported_player(Store *store, Id player, bool is_new) {
    query_run(store, Q_IMPORTED_PLAYER_ADD, PARAMS(INT("player", player), INT("is_new", is_new)));
}

int64_t store_imported_game_count(Store *store) {
    return query_int(store, Q_IMPORTED_GAME_COUNT, NO_PARAMS);
}

void store_keep_import(Store *store, Millis now) {
    query_run(store, Q_MEMBERSHIPS_OF_IMPORT_NOTE, PARAMS(INT("now", now)));
    query_run(store, Q_IMPORTED_SPANS_CLEAR, NO_PARAMS);
    query_run(store, Q_IMPORTED_PLAYERS_CLEAR, NO_PARAMS);
}

bool store_undo_some_import(Store *store) {
    Rows span = query_rows(store, Q_IMPORTED_SPAN_FIRST, NO_PARAMS);
    if (rows_next(&span)) {
        const Param *games = PARAMS(INT("first", rows_int(&span, "first_game")),
                                    INT("last", rows_int(&span, "last_game")));
        query_run(store, Q_IMPORTED_GAMES_REMOVE, games);
        query_run(store, Q_IMPORTED_SPAN_REMOVE, games);
        return true;
    }
    static const Query STEPS[] = {Q_IMPORTED_PLAYER_UNGROUP, Q_IMPORTED_PLAYER_UNMAKE,
                                  Q_IMPORTED_PLAYER_REMOVE};
    Id player = query_int(store, Q_IMPORTED_PLAYER_FIRST, NO_PARAMS);
    for (size_t i = 0; player && i < COUNT(STEPS); i++)
        query_run(store, STEPS[i], PARAMS(INT("player", player)));
    return player != 0;
}

/* ---- Copies ---- */

/* A copy is made page by page, so it is the club as it is, in whatever format that has.
 *
 * The numbers of players and games are never used twice, even after a restore. So a club's earlier
 * states can be recognised: they have no number that the club has not reached, and where both have
 * a game of some number, it is the same game. */

enum { PAGES_A_STEP = 2048, FIRST_FORMAT_WITH_TAG = 2 };

static int copy_pages(sqlite3 *from, sqlite3 *to, const Progress *progress) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from, "main");
    int result = backup ? SQLITE_OK : sqlite3_errcode(to);
    while (result == SQLITE_OK && !progress_stopped(progress)) {
        result = sqlite3_backup_step(backup, PAGES_A_STEP);
        int pages = sqlite3_backup_pagecount(backup);
        progress_report(progress, (uint64_t)(pages - sqlite3_backup_remaining(backup)),
                        (uint64_t)pages);
    }
    sqlite3_backup_finish(backup);
    return result;
}

void store_copy_to(Store *store, const NewFile *file, const Progress *progress) {
    if (failed(store->error))
        return;
    const char *path = file->stage ? file->stage : file->draft;
    sqlite3 *copy = NULL;
    int result = sqlite3_open_v2(path[0] == '/' ? path : arena_printf("./%s", path), &copy,
                                 SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    /* A transaction has its snapshot only once it has read. Without one, each write by another
     * process would start the copy again. */
    if (result == SQLITE_OK)
        result = sqlite3_exec(store->db, "PRAGMA schema_version", NULL, NULL, NULL);
    if (result == SQLITE_OK)
        result = copy_pages(store->db, copy, progress);
    sqlite3_close(copy);
    if (result == SQLITE_OK) /* Pages are left: a whole copy ends with SQLITE_DONE. */
        error_set(store->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    else if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        query_succeeded(store, result);
    else if (result != SQLITE_DONE)
        error_set(store->error, ERR_STORAGE, _("Cannot write %s: %s."),
                  file->stage ? newfile_temporary_folder() : file->path, sqlite3_errstr(result));
}

/* ---- Recognising ---- */

static int64_t highest_id(Store *store, const char *table) {
    return query_int(store, Q_HIGHEST_ID, PARAMS(TEXT("name", table)));
}

bool store_is_unused(Store *store) {
    store_begin_read(store);
    bool unused = !highest_id(store, "players");
    return store_end(store) && unused;
}

static const char *tag_of(Store *store) {
    bool has_one = query_int(store, Q_USER_VERSION, NO_PARAMS) >= FIRST_FORMAT_WITH_TAG;
    return has_one ? query_text(store, Q_CLUB_TAG, NO_PARAMS) : NULL;
}

typedef enum { SHARE_NONE, SHARE_SAME, SHARE_DIFFERENT } Sharing;

/* Compares the newest row whose number both files have. */
static Sharing compare_newest(Store *club, Store *copy, Query row_up_to) {
    for (Id id = INT64_MAX;;) {
        Rows theirs = query_rows(copy, row_up_to, PARAMS(INT("id", id)));
        if (!rows_next(&theirs))
            return SHARE_NONE;
        Rows ours = query_rows(club, row_up_to, PARAMS(INT("id", rows_int(&theirs, "id"))));
        if (!rows_next(&ours))
            return SHARE_NONE;
        id = rows_int(&ours, "id");
        if (id != rows_int(&theirs, "id"))
            continue;
        const char *first = rows_text(&ours, "identity");
        const char *second = rows_text(&theirs, "identity");
        return first && second && strcmp(first, second) == 0 ? SHARE_SAME : SHARE_DIFFERENT;
    }
}

/* A tag has only 16 bits, and format 1 has none, so the games are asked as well. */
static bool are_one_club(Store *club, Store *copy) {
    const char *ours = tag_of(club);
    const char *theirs = tag_of(copy);
    Sharing games = compare_newest(club, copy, Q_GAME_UP_TO);
    if (ours && theirs)
        return strcmp(ours, theirs) == 0 && games != SHARE_DIFFERENT;
    if (theirs || highest_id(copy, "games"))
        return games == SHARE_SAME;
    return !highest_id(copy, "players") || compare_newest(club, copy, Q_PLAYER_UP_TO) == SHARE_SAME;
}

Kinship store_kinship(Store *club, Store *copy) {
    store_begin_read(club);
    store_begin_read(copy);
    bool is_later = highest_id(copy, "players") > highest_id(club, "players") ||
                    highest_id(copy, "games") > highest_id(club, "games");
    bool related = are_one_club(club, copy);
    bool readable = store_end(copy);
    if (!store_end(club) || !readable || !related)
        return COPY_OF_ANOTHER_CLUB;
    return is_later ? COPY_LATER : COPY_EARLIER;
}

/* ---- Replacing ---- */

NewFile store_begin_replacement(const char *path, Error *error) {
    Store *club = store_new(path, STORE_UNMIGRATED);
    store_report_to(club, error);
    bool was_missing = !part_exists(path, PART_DATABASE);
    NewFile draft =
        store_make_file(club) ? newfile_begin(arena_copy(club->path), error) : (NewFile){0};
    newfile_own_like(&draft, club->path);
    if (was_missing && draft.stream) /* It was made only to learn where it goes. */
        unlink(club->path);
    store_close(club);
    return draft;
}

/* Brings the draft to the newest format, and carries over the club's highest numbers. A draft of
 * format 1 takes the club's tag too. If the club is too damaged to tell these, it does without. */
static void prepare_draft(Store *club, const char *path, Error *error) {
    Store *draft = store_new(path, STORE_UNMIGRATED);
    store_report_to(draft, error);
    const char *name = *path == '/' ? path : arena_printf("./%s", path);
    if (query_succeeded(draft, sqlite3_open_v2(name, &draft->db, SQLITE_OPEN_READWRITE, NULL)) &&
        query_succeeded(draft, schema_define_functions(draft->db)))
        query_script(draft, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY");
    int64_t version = query_int(draft, Q_USER_VERSION, NO_PARAMS);
    if (!failed(error) && version < schema_newest_version())
        query_succeeded(draft, schema_forget_secrets(draft->db));
    query_run(draft, Q_BEGIN_WRITE, NO_PARAMS);
    if (!failed(error))
        query_succeeded(draft, schema_migrate(draft->db, version, schema_newest_version()));
    const char *tag = version < FIRST_FORMAT_WITH_TAG ? tag_of(club) : NULL;
    if (tag)
        query_run(draft, Q_CLUB_TAG_SAVE, PARAMS(TEXT("tag", tag)));
    for (Rows row = query_rows(club, Q_HIGHEST_IDS, NO_PARAMS); rows_next(&row);) {
        const Param *highest =
            PARAMS(TEXT("name", rows_text(&row, "name")), INT("seq", rows_int(&row, "seq")));
        query_run(draft, Q_HIGHEST_ID_RAISE, highest);
        query_run(draft, Q_HIGHEST_ID_ADD, highest);
    }
    query_run(draft, Q_COMMIT, NO_PARAMS);
    query_script(draft, "PRAGMA journal_mode = WAL");
    store_close(draft);
}

static const char *name_for_replaced(const Store *club, Millis now) {
    char label[sizeof "replaced-20260301-182005"];
    time_t seconds = (time_t)(now / SECOND);
    struct tm fields;
    strftime(label, sizeof label, "replaced-%Y%m%d-%H%M%S", gmtime_r(&seconds, &fields));
    return parts_free_name(club, label);
}

static bool has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* The club gets a second name, so that its own is never without a file. A log that could not be
 * emptied into it goes with it. */
static const char *set_aside(Store *club, Millis now, Error *error) {
    const char *log = part_path(club->path, PART_LOG);
    if (!has_content(club->path))
        return NULL;
    const char *kept = name_for_replaced(club, now);
    if (link(club->path, kept) != 0 ||
        (has_content(log) && rename(log, part_path(kept, PART_LOG)) != 0)) {
        newfile_refuse(&(NewFile){.path = kept}, error);
        unlink(kept);
    }
    return kept;
}

/* All of it is done under the writers' lock, so each write falls wholly before it, and is in the
 * file that is kept, or wholly after it. */
const char *store_replace(NewFile *draft, Millis now, Error *error) {
    Store *club = store_new(draft->path ? draft->path : "", STORE_UNMIGRATED);
    store_report_to(club, error);
    const char *kept = NULL;
    Error of_club = {0};
    if (!failed(error) && store_make_file(club) &&
        locks_begin_writing(club, WRITE_WAIT_SECONDS * SECOND)) {
        store_report_to(club, &of_club);
        store_connect_for_transaction(club);
        prepare_draft(club, draft->draft, error);
        for (size_t i = 0; i < QUERY_COUNT; i++)
            sqlite3_reset(club->statements[i]);
        store_report_to(club, error);
        if (club->db && sqlite3_wal_checkpoint_v2(club->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                                  NULL) == SQLITE_BUSY)
            query_succeeded(club, SQLITE_BUSY);
        kept = failed(error) ? NULL : set_aside(club, now, error);
    }
    if (newfile_end(draft, error)) {
        unlink(part_path(club->path, PART_LOG));
        unlink(part_path(club->path, PART_LOG_INDEX));
    }
    store_disconnect(club);
    locks_end_writing(club);
    store_close(club);
    return kept;
}
