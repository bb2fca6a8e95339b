/* Taking games out of the club and bringing them in: export, import and backup. All of them stream,
 * so their memory does not grow with the file. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "internal.h"
#include "mastermind/base/lines.h"
#include "mastermind/base/newfile.h"
#include "mastermind/club/admin.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/upkeep.h"

enum { IMPORT_LINE_MAX = 64 * 1024 };

static bool check_path(Club *club, const char *path) {
    return !store_owns_path(club->store, path) ||
           REFUSE(club->error, ERR_BAD_FILE,
                  _("%s is part of the club's own database. Name another file."), path);
}

FILE *open_input(Club *club, const char *path) {
    FILE *file = NULL;
    if (strcmp(path, "-") == 0)
        file = fdopen(dup(STDIN_FILENO), "r");
    else if (check_path(club, path))
        file = fopen(path, "re");
    if (!file)
        error_set(club->error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    return file;
}

static json_t *games_reply(int64_t games) {
    return wrap("games", json_integer(games));
}

static bool export_game(Club *club, Id id, FILE *out) {
    ArenaMark mark = arena_mark();
    GameRecord record;
    bool finished = store_game(club->store, id, &record) && record.game.state != GAME_OPEN;
    if (finished) /* whole, sealed or not: the owner can read the file anyway */
        fprintf(out, "%s\n",
                json_line(
                    with_field(game_to_json(&record, SIGHT_ALL), "bot", json_boolean(record.bot))));
    arena_release(mark);
    return finished;
}

json_t *club_export(Club *club, const char *path) {
    if (!require_owner(club))
        return NULL;
    NewFile file = check_path(club, path) ? newfile_begin(path, club->error) : (NewFile){0};
    if (!file.stream)
        return NULL;
    int64_t games = 0;
    begin_read(club);
    Id highest = store_highest_game(club->store);
    for (Id id = 0; (id = store_game_after(club->store, id)) && !ferror(file.stream) &&
                    go_on(club, (uint64_t)id, (uint64_t)highest);)
        games += export_game(club, id, file.stream);
    finish(club, NULL);
    return newfile_end(&file, club->error) ? games_reply(games) : NULL;
}

json_t *club_backup(Club *club, const char *path) {
    if (!require_owner(club))
        return NULL;
    /* SQLite would take that log for the new copy's. */
    if (check_path(club, path) && access(arena_printf("%s-wal", path), F_OK) == 0)
        error_set(club->error, ERR_BAD_FILE,
                  _("%s is a database that is in use. Name another file."), path);
    NewFile file = failed(club->error) ? (NewFile){0} : newfile_begin(path, club->error);
    if (file.stream && !file.draft)
        error_set(club->error, ERR_BAD_FILE,
                  _("A backup needs an ordinary file, and %s is not one."), path);
    begin_read(club);
    int64_t games = store_finished_game_count(club->store);
    store_copy_to(club->store, file.draft, &club->setup.progress);
    finish(club, NULL);
    return newfile_end(&file, club->error) ? games_reply(games) : NULL;
}

/* An import reads its file twice: once to check it, with no lock, and once to store it. */
typedef struct {
    Club *club;
    uint64_t size; /* of the file; 0 while it is not known */
    FILE *copy;    /* of a file that cannot be read twice, made during the first reading */
    bool storing;
    Id highest_before;
    int64_t added;
    int64_t skipped;
} Import;

static void store_imported(Import *import, GameRecord *record) {
    Store *store = import->club->store;
    Player player = {.name = record->player, .locked = true, .bot = record->bot};
    if (!store_player_named(store, record->player, &player))
        store_add_player(store, &player);
    record->player_id = player.id;
    if (import->highest_before && store_has_twin(store, record, import->highest_before)) {
        import->skipped++;
        return;
    }
    if (record->bot && !player.bot)
        error_set(import->club->error, ERR_BAD_FILE,
                  _("%s is a bot in the file but not here. Use admin bot or admin rename first."),
                  player.name);
    /* An imported game belongs to no challenge, so nothing would seal it. */
    bool is_round = record->kind == KIND_DAILY || record->kind == KIND_CHALLENGE;
    if (is_round && store_open_challenge_like(store, record))
        error_set(import->club->error, ERR_BAD_FILE,
                  _("This game would give away a challenge that is still open. Import it once that "
                    "has closed."));
    store_add_game(store, record);
    import->added++;
}

static bool import_line(Import *import, Lines *lines) {
    Error *error = import->club->error;
    const char *line = lines_next(lines, error);
    if (!line)
        return false;
    if (import->copy && !import->storing)
        fprintf(import->copy, "%s\n", line);
    GameRecord record;
    if (line[strspn(line, " \t")] && game_from_line(line, &record, error) && import->storing)
        store_imported(import, &record);
    blame_line(error, lines->number);
    /* The two readings and the summaries each count as a third. */
    return go_on(import->club, import->size ? import->storing * import->size + lines->offset : 0,
                 3 * import->size);
}

static void read_through(Import *import, FILE *file) {
    Lines lines = lines_begin(file, IMPORT_LINE_MAX);
    for (bool more = !failed(import->club->error); more;) {
        ArenaMark mark = arena_mark();
        more = import_line(import, &lines);
        arena_release(mark);
    }
    import->size = lines.offset;
    lines_end(&lines);
}

static json_t *import_from(Import *import, FILE *file) {
    Club *club = import->club;
    read_through(import, file);
    file = import->copy ? import->copy : file;
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        error_set(club->error, ERR_STORAGE, _("Cannot write %s: %s."), P_tmpdir, strerror(errno));
    import->storing = true;
    store_expect_bulk(club->store, true);
    begin_write(club);
    import->highest_before = store_highest_game(club->store);
    read_through(import, file);
    Ids players = store_players_of_games_after(club->store, import->highest_before);
    summarise_players(club, players, 2 * players.count);
    json_t *reply = finish(
        club, with_field(games_reply(import->added), "skipped", json_integer(import->skipped)));
    store_expect_bulk(club->store, false);
    return reply;
}

json_t *club_import(Club *club, const char *path) {
    if (!require_owner(club))
        return NULL;
    FILE *file = open_input(club, path);
    if (!file)
        return NULL;
    Import import = {.club = club};
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        import.size = (uint64_t)status.st_size;
    else if (!(import.copy = tmpfile()))
        error_set(club->error, ERR_STORAGE, _("Cannot write %s: %s."), P_tmpdir, strerror(errno));
    json_t *reply = import_from(&import, file);
    if (import.copy)
        fclose(import.copy);
    fclose(file);
    return reply;
}
