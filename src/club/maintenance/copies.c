/* Exports, backups and restoring. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"

/* ---- The files that the owner names ---- */

/* Whether the path is "-". */
static bool files_is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool files_refuse_database(Request *request, const char *path, PathKind kind) {
    if (kind == PATH_OWN_DATABASE)
        return REFUSE(request->error, ERR_BAD_FILE,
                      _("%s is part of the club's own database. Name another file."), path);
    if (kind == PATH_DATABASE_IN_USE)
        return REFUSE(request->error, ERR_BAD_FILE,
                      _("%s is a database that is in use. Name another file."), path);
    return REFUSE(request->error, ERR_BAD_FILE,
                  _("%s is a database, or part of one. Name another file."), path);
}

FILE *files_open_input(Request *request, const char *path) {
    if (!path)
        argument_refuse_missing(request->error);
    if (!path || !club_connect(request))
        return NULL;
    bool standard = files_is_standard_stream(path);
    PathKind kind = store_path_kind(request->store, standard ? "/dev/stdin" : path);
    if (kind != PATH_NOTHING && kind != PATH_PLAIN_FILE) {
        files_refuse_database(request, path, kind);
        return NULL;
    }
    FILE *file = standard ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "re");
    if (!file)
        error_set(request->error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    return file;
}

Request *files_open_club(Request *request, const char *path, StoreMode mode) {
    if (failed(request->error))
        return NULL;
    if (!path) /* It may hold a file that has been replaced since, which would stand in the way. */
        store_disconnect(request->store);
    Store *store = store_open(path ? path : store_given_path(request->store), mode, request->error);
    if (!store)
        return NULL;
    Session *owner = arena_alloc(sizeof *owner);
    owner->role = ROLE_OWNER;
    Request *opened = arena_alloc(sizeof *opened);
    *opened = *request;
    opened->store = store;
    opened->session = owner;
    opened->snapshot = arena_alloc(sizeof(Snapshot));
    return opened;
}

void files_close_club(Request *opened) {
    if (opened)
        store_close(opened->store);
}

/* A copy is often made by cron, with nobody looking, onto the only other copy that there is. So it
 * is written to a draft beside its file, and takes that file's place only once it is known both
 * that the draft is sound and that the file is nothing but an earlier copy. */

typedef enum { COPY_EXPORT, COPY_BACKUP } CopyKind;

/* ---- What may be replaced ---- */

static bool is_export(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    Error error = {0};
    ExportedGame game;
    Decoder *decoder = decoder_open(file, NULL, &error);
    const char *line = decoder ? decoder_next_line(decoder, EXPORT_LINE_MAX, &error) : NULL;
    bool has_game = line && export_line_read(line, &game, &error);
    decoder_close(decoder);
    fclose(file);
    return has_game;
}

static bool require_earlier_backup(Request *request, const char *path) {
    Error unreadable = {0};
    Store *backup = store_open(path, STORE_UNMIGRATED, &unreadable);
    Kinship kinship = backup ? store_kinship(request->store, backup) : COPY_OF_ANOTHER_CLUB;
    store_close(backup);
    if (failed(&unreadable))
        return REFUSE_WITH(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                           _("%s is a club that cannot be read, so it was not replaced."), path);
    if (kinship == COPY_LATER)
        return REFUSE_WITH(
            request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
            _("%s has games or players that this club has never had, so it was not replaced."),
            path);
    return kinship == COPY_EARLIER ||
           REFUSE_WITH(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                       _("%s is another club's, so it was not replaced."), path);
}

static bool may_replace(Request *request, const char *path, CopyKind copy, bool force) {
    bool is_stream = newfile_is_standard_output(path);
    PathKind kind = store_path_kind(request->store, is_stream ? "/dev/stdout" : path);
    if (kind == PATH_NOTHING || (is_stream && kind == PATH_PLAIN_FILE))
        return true;
    if (is_stream ||
        (kind != PATH_PLAIN_FILE && kind != PATH_CLUB && kind != PATH_FOREIGN_DATABASE))
        return files_refuse_database(request, path, kind);
    if (force)
        return true;
    if (copy == COPY_BACKUP && kind == PATH_CLUB)
        return require_earlier_backup(request, path);
    if (copy == COPY_BACKUP)
        return REFUSE_WITH(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                           _("%s is not a backup, so it was not replaced."), path);
    if (kind != PATH_PLAIN_FILE || !is_export(path))
        return REFUSE_WITH(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                           _("%s is not an export, so it was not replaced."), path);
    /* An earlier slip in the database's name may have made a club with nothing in it. */
    return !store_is_unused(request->store) ||
           REFUSE(request->error, ERR_STORAGE,
                  _("%s holds no club yet, so %s was left as it is. Is the database's name right?"),
                  store_path(request->store), path);
}

/* The request for the club's file as it is. NULL after refusing. */
static Request *open_to_copy(Request *request, const char *path, StoreMode mode) {
    if (!auth_require_role(request, ROLE_OWNER))
        return NULL;
    if (!path)
        argument_refuse_missing(request->error);
    return files_open_club(request, NULL, mode);
}

/* ---- Export ---- */

static void export_game(Request *request, Id id, NewFile *file) {
    ArenaMark mark = arena_mark();
    GameRecord record;
    if (store_game(request->store, id, &record) &&
        fprintf(file->stream, "%s\n", json_line(export_line_for(request, &record))) < 0)
        newfile_refuse(file, request->error);
    arena_release(mark);
}

static json_t *export_all(Request *request, const char *path) {
    NewFile file = newfile_begin(path, request->error);
    int64_t games = 0;
    action_begin_read(request);
    Id highest = store_highest_game(request->store);
    for (Id id = 0; (id = store_game_to_export_after(request->store, id)) &&
                    long_work_goes_on(request, (uint64_t)id, (uint64_t)highest);
         games++)
        export_game(request, id, &file);
    action_end(request);
    return newfile_end(&file, request->error) ? field_wrap("games", json_integer(games)) : NULL;
}

/* The club's own store would migrate an older format, so this opens one that does not. */
static json_t *logged(Request *request, json_t *reply, const char *action, const char *path) {
    Request *club = reply ? files_open_club(request, NULL, STORE_UNMIGRATED) : NULL;
    if (club) {
        club->session = request->session;
        staff_log_afterwards(club, action, path);
    }
    files_close_club(club);
    if (reply)
        error_clear(request->error);
    return reply;
}

json_t *club_export(Request *request, const char *path, bool force) {
    Request *club = open_to_copy(request, path, STORE_INSPECT);
    json_t *reply =
        club && may_replace(club, path, COPY_EXPORT, force) ? export_all(club, path) : NULL;
    files_close_club(club);
    return logged(request, reply, "export", path);
}

/* ---- Backup and restore ---- */

/* Checks the draft, and returns how many finished games it has. `origin` is the file that it is a
 * copy of, and so the one to blame. */
static int64_t verify(Request *request, const NewFile *file, const char *origin) {
    if (failed(request->error))
        return 0;
    int64_t games = 0;
    const char *draft = file->stage ? file->stage : file->draft;
    if (!check_finds_damage(request, draft, &games) || failed(request->error))
        return games;
    error_set(request->error, ERR_STORAGE, _("%s is damaged."), origin);
    return 0;
}

static void copy_whole(Request *from, const NewFile *file) {
    store_begin_read(from->store);
    store_copy_to(from->store, file, &from->progress);
    store_end(from->store);
}

static json_t *back_up(Request *request, const char *path) {
    NewFile file = newfile_begin(path, request->error);
    /* SQLite writes only to a file with a name, so standard output gets the copy by way of one. */
    if (file.stream && !file.draft) {
        if (files_is_standard_stream(path) && !isatty(STDOUT_FILENO))
            newfile_stage(&file, request->error);
        else
            error_set(request->error, ERR_BAD_FILE,
                      _("A backup needs an ordinary file, and %s is not one."), path);
    }
    copy_whole(request, &file);
    bool is_copied = !failed(request->error);
    int64_t games = verify(request, &file, store_path(request->store));
    if (is_copied && request->error->code == ERR_STORAGE) {
        error_append(request->error, _("No backup was made, and none was replaced."));
        request->error->way_out = way_out(WAY_CHECK, 0);
    }
    return newfile_end(&file, request->error) ? field_wrap("games", json_integer(games)) : NULL;
}

/* A club that is busy, read-only or of an older format has been backed up all the same. */
static void note_backup(Request *club) {
    Millis now = club->world.now();
    store_begin_write(club->store, SECOND);
    store_note_backup(club->store, now);
    store_end(club->store);
    error_clear(club->error);
}

json_t *copies_back_up(Request *request, const char *path, bool force) {
    Request *club = open_to_copy(request, path, STORE_UNMIGRATED);
    json_t *reply =
        club && may_replace(club, path, COPY_BACKUP, force) ? back_up(club, path) : NULL;
    if (reply)
        note_backup(club);
    files_close_club(club);
    return reply;
}

json_t *club_backup(Request *request, const char *path, bool force) {
    return logged(request, copies_back_up(request, path, force), "backup", path);
}

static void copy_standard_input(Request *request, NewFile *draft) {
    char block[BUFSIZ];
    for (size_t size = 0;
         long_work_goes_on(request, 0, 0) && (size = fread(block, 1, sizeof block, stdin));)
        if (fwrite(block, 1, size, draft->stream) != size)
            newfile_refuse(draft, request->error);
    if (ferror(stdin))
        error_set(request->error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    if (!failed(request->error) && fflush(draft->stream) != 0)
        newfile_refuse(draft, request->error);
}

static void copy_backup(Request *request, const char *path, NewFile *draft) {
    if (files_is_standard_stream(path)) {
        copy_standard_input(request, draft);
        if (!failed(request->error) && store_path_kind(NULL, draft->draft) != PATH_CLUB)
            error_set(request->error, ERR_BAD_FILE, _("%s is not a backup."), path);
        return;
    }
    PathKind kind = store_path_kind(request->store, path);
    if (access(path, R_OK) != 0)
        error_set(request->error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    else if (kind == PATH_OWN_DATABASE)
        files_refuse_database(request, path, kind);
    else if (kind != PATH_CLUB && kind != PATH_DATABASE_IN_USE)
        error_set(request->error, ERR_BAD_FILE, _("%s is not a backup."), path);
    Request *backup = files_open_club(request, path, STORE_UNMIGRATED);
    if (backup)
        copy_whole(backup, draft);
    files_close_club(backup);
}

static bool holds_unused_club(const char *path) {
    Error unreadable = {0};
    Store *store = store_open(path, STORE_UNMIGRATED, &unreadable);
    bool is_unused = store && store_is_unused(store);
    store_close(store);
    return is_unused;
}

/* A club whose first bytes are damaged looks like any other file, but for its lock. */
static void refuse_likely_slip(Request *request, const char *path, const NewFile *draft) {
    if (failed(request->error))
        return;
    PathKind replaced = store_path_kind(NULL, draft->path);
    if (replaced == PATH_NOTHING)
        return;
    if (replaced != PATH_CLUB && !store_path_has_had_club(draft->path))
        error_set_with(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                       _("%s is not a mastermind database."), draft->path);
    else if (holds_unused_club(draft->draft) && !holds_unused_club(draft->path))
        error_set_with(request->error, ERR_BAD_FILE, way_out(WAY_FORCE, 0),
                       _("%s is the backup of a club that never had a player."), path);
}

json_t *club_restore(Request *request, const char *path, bool force) {
    if (!auth_require_role(request, ROLE_OWNER))
        return NULL;
    if (!path) {
        argument_refuse_missing(request->error);
        return NULL;
    }
    store_disconnect(request->store);
    NewFile draft = store_begin_replacement(store_given_path(request->store), request->error);
    if (!draft.stream)
        return NULL;
    copy_backup(request, path, &draft);
    int64_t games = verify(request, &draft, path);
    request->error->way_out =
        way_out(WAY_NONE, 0); /* The store's ways out are about the club's own file. */
    if (!force)
        refuse_likely_slip(request, path, &draft);
    char *kept = arena_copy(store_replace(&draft, request->world.now(), request->error));
    if (request->error->code != ERR_INTERRUPTED)
        error_append(request->error, _("Nothing was restored."));
    if (failed(request->error))
        return NULL;
    if (kept)
        text_scrub(kept);
    return logged(request, json_pack("{s:I, s:s?}", "games", (json_int_t)games, "kept", kept),
                  "restore", path);
}
