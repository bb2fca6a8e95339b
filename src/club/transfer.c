/* Taking games out of the club: export and backup. Both stream, so their memory does not grow with
 * the club. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"
#include "mastermind/base/newfile.h"
#include "mastermind/club/admin.h"
#include "mastermind/store/paths.h"
#include "mastermind/store/upkeep.h"

typedef enum { COPY_EXPORT, COPY_BACKUP } CopyKind;

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool refuse_database(Club *club, const char *path, PathKind kind) {
    if (kind == PATH_OWN_DATABASE)
        return REFUSE(club->error, ERR_BAD_FILE,
                      _("%s is part of the club's own database. Name another file."), path);
    if (kind == PATH_CLUB_IN_USE)
        return REFUSE(club->error, ERR_BAD_FILE,
                      _("%s is a database that is in use. Name another file."), path);
    return REFUSE(club->error, ERR_BAD_FILE,
                  _("%s is a database, or part of one. Name another file."), path);
}

FILE *open_input(Club *club, const char *path) {
    bool standard = is_standard_stream(path);
    PathKind kind = store_path_kind(club->store, standard ? "/dev/stdin" : path);
    if (kind != PATH_NOTHING && kind != PATH_PLAIN_FILE) {
        refuse_database(club, path, kind);
        return NULL;
    }
    FILE *file = standard ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "re");
    if (!file)
        error_set(club->error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    return file;
}

static bool refuse_mistaken_club(Club *club, const char *path) {
    return REFUSE(club->error, ERR_STORAGE,
                  _("%s holds no club yet, so %s was left as it is. Is the database's name right?"),
                  club->setup.path, path);
}

/* A mistyped name gives a club with nothing in it, now or from an earlier slip. Its copy must not
 * take the place of a good one. */
static bool connect_to_copy(Club *club, const char *path, CopyKind copy) {
    const char *target = is_standard_stream(path) ? "/dev/stdout" : path;
    PathKind kind = store_path_kind(NULL, target);
    bool holds_something = kind != PATH_NOTHING && kind != PATH_UNUSED_CLUB;
    bool missing = access(club->setup.path, F_OK) != 0 && errno == ENOENT;
    if (missing && (kind != PATH_NOTHING || is_standard_stream(path)))
        return refuse_mistaken_club(club, path);
    if (!club_connect(club))
        return false;
    kind = store_path_kind(club->store, target);
    bool is_last_backup = kind == PATH_CLUB || kind == PATH_UNUSED_CLUB;
    if (kind != PATH_NOTHING && kind != PATH_PLAIN_FILE && !(copy == COPY_BACKUP && is_last_backup))
        return refuse_database(club, path, kind);
    if (holds_something && store_is_unused(club->store))
        return refuse_mistaken_club(club, path);
    return !failed(club->error);
}

/* Whole, sealed or not: the owner can read the file anyway. */
static json_t *exported(Club *club, const GameRecord *record) {
    Player player = {0};
    store_player(club->store, record->player_id, &player);
    json_t *line = game_to_json(record, SIGHT_ALL);
    with_field(line, "bot", json_boolean(player.bot));
    with_field(line, "banned", json_boolean(player.banned));
    with_field(line, "group", json_text(player.group));
    return with_field(line, "former_names", store_former_names(club->store, player.id));
}

static bool export_game(Club *club, Id id, FILE *out) {
    ArenaMark mark = arena_mark();
    GameRecord record;
    bool finished = store_game(club->store, id, &record) && record.game.state != GAME_OPEN;
    if (finished)
        fprintf(out, "%s\n", json_line(exported(club, &record)));
    arena_release(mark);
    return finished;
}

json_t *club_export(Club *club, const char *path) {
    if (!require_owner(club) || !connect_to_copy(club, path, COPY_EXPORT))
        return NULL;
    NewFile file = newfile_begin(path, club->error);
    if (!file.stream)
        return NULL;
    int64_t games = 0;
    begin_read(club);
    Id highest = store_highest_game(club->store);
    for (Id id = 0; (id = store_game_after(club->store, id)) && !ferror(file.stream) &&
                    go_on(club, (uint64_t)id, (uint64_t)highest);)
        games += export_game(club, id, file.stream);
    finish(club, NULL);
    return newfile_end(&file, club->error) ? wrap("games", json_integer(games)) : NULL;
}

/* SQLite writes only to a file with a name, so standard output gets the copy by way of one. */
static const char *backup_draft(Club *club, NewFile *file, const char *path) {
    if (file->draft || !file->stream)
        return file->draft;
    if (!is_standard_stream(path) || isatty(STDOUT_FILENO))
        return REFUSE_NULL(club->error, ERR_BAD_FILE,
                           _("A backup needs an ordinary file, and %s is not one."), path);
    return newfile_stage(file, club->error);
}

json_t *club_backup(Club *club, const char *path) {
    if (!require_owner(club) || !connect_to_copy(club, path, COPY_BACKUP))
        return NULL;
    NewFile file = newfile_begin(path, club->error);
    const char *draft = backup_draft(club, &file, path);
    begin_read(club);
    int64_t games = store_finished_game_count(club->store);
    store_copy_to(club->store, draft, &club->setup.progress);
    finish(club, NULL);
    return newfile_end(&file, club->error) ? wrap("games", json_integer(games)) : NULL;
}
