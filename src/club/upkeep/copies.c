#include "mastermind/club/upkeep/copies.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/upkeep/export_line.h"
#include "club/upkeep/files.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/files/newfile.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/upkeep/upkeep.h"

typedef enum { COPY_EXPORT, COPY_BACKUP } CopyKind;

static bool refuse_mistaken_club(Request *request, const char *path) {
    if (files_is_standard_stream(path))
        return REFUSE(request->error, ERR_STORAGE,
                      _("%s holds no club yet. Is the database's name right?"),
                      store_path(request->store));
    return REFUSE(request->error, ERR_STORAGE,
                  _("%s holds no club yet, so %s was left as it is. Is the database's name right?"),
                  store_path(request->store), path);
}

/* A mistyped name gives a club with nothing in it, now or from an earlier slip. Its copy must not
 * take the place of a good one. */
static bool connect_to_copy(Request *request, const char *path, CopyKind copy) {
    if (!path)
        return argument_refuse_missing(request->error);
    const char *target = files_is_standard_stream(path) ? "/dev/stdout" : path;
    PathKind kind = store_path_kind(NULL, target);
    bool holds_something = kind != PATH_NOTHING && kind != PATH_UNUSED_CLUB;
    bool missing = access(store_path(request->store), F_OK) != 0 && errno == ENOENT;
    if (missing && (kind != PATH_NOTHING || files_is_standard_stream(path)))
        return refuse_mistaken_club(request, path);
    if (!club_connect(request))
        return false;
    kind = store_path_kind(request->store, target);
    bool is_last_backup = kind == PATH_CLUB || kind == PATH_UNUSED_CLUB;
    if (kind != PATH_NOTHING && kind != PATH_PLAIN_FILE && !(copy == COPY_BACKUP && is_last_backup))
        return files_refuse_database(request, path, kind);
    if (holds_something && store_is_unused(request->store))
        return refuse_mistaken_club(request, path);
    return !failed(request->error);
}

static bool export_game(Request *request, Id id, FILE *out) {
    ArenaMark mark = arena_mark();
    GameRecord record;
    bool is_wanted = store_game(request->store, id, &record) && record.game.state != GAME_OPEN &&
                     !record.rival_level;
    if (is_wanted)
        fprintf(out, "%s\n", json_line(export_line_for(request, &record)));
    arena_release(mark);
    return is_wanted;
}

json_t *club_export(Request *request, const char *path) {
    if (!seat_require_role(request, ROLE_OWNER) || !connect_to_copy(request, path, COPY_EXPORT))
        return NULL;
    NewFile file = newfile_begin(path, request->error);
    if (!file.stream)
        return NULL;
    int64_t games = 0;
    action_begin_read(request);
    Id highest = store_highest_game(request->store);
    for (Id id = 0; (id = store_game_after(request->store, id)) && !ferror(file.stream) &&
                    long_work_goes_on(request, (uint64_t)id, (uint64_t)highest);)
        games += export_game(request, id, file.stream);
    action_end(request);
    return newfile_end(&file, request->error) ? field_wrap("games", json_integer(games)) : NULL;
}

/* SQLite writes only to a file with a name, so standard output gets the copy by way of one. */
static const char *backup_draft(Request *request, NewFile *file, const char *path) {
    if (file->draft || !file->stream)
        return file->draft;
    if (!files_is_standard_stream(path) || isatty(STDOUT_FILENO))
        return REFUSE_NULL(request->error, ERR_BAD_FILE,
                           _("A backup needs an ordinary file, and %s is not one."), path);
    return newfile_stage(file, request->error);
}

json_t *club_backup(Request *request, const char *path) {
    if (!seat_require_role(request, ROLE_OWNER) || !connect_to_copy(request, path, COPY_BACKUP))
        return NULL;
    NewFile file = newfile_begin(path, request->error);
    const char *draft = backup_draft(request, &file, path);
    action_begin_read(request);
    int64_t games = store_finished_game_count(request->store);
    store_copy_to(request->store, draft, &request->progress);
    action_end(request);
    return newfile_end(&file, request->error) ? field_wrap("games", json_integer(games)) : NULL;
}
