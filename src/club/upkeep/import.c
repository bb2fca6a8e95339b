#include "mastermind/club/upkeep/import.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/upkeep/export_line.h"
#include "club/upkeep/files.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/lines.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/upkeep.h"

enum { IMPORT_LINE_MAX = 64 * 1024 };

/* A name in the file whose games have been found here under another. */
typedef struct {
    char name[NAME_SIZE];
    Id player;
} Alias;

/* An import reads its file twice: once to check it, with no lock, and once to store it. */
typedef struct {
    Request *request;
    uint64_t size; /* of the file; 0 while it is not known */
    FILE *copy;    /* of a file that cannot be read twice, made during the first reading */
    bool storing;
    Id highest_before;
    Alias *aliases; /* on the heap, since each line's arena is released */
    size_t alias_count;
    int64_t added;
    int64_t skipped;
} Import;

/* The player here who already has the game, or 0. Either club may have renamed them. */
static Id owner_of_twin(const Import *import, const ExportedGame *game) {
    Store *store = import->request->store;
    if (!import->highest_before)
        return 0;
    const GameRecord *record = &game->record;
    Id owner = store_player_of_twin(store, record, record->player, import->highest_before);
    FOR_EACH_JSON (name, game->former_names)
        if (!owner)
            owner = store_player_of_twin(store, record, json_string_value(name),
                                         import->highest_before);
    /* Format 1 kept no former names, but a game that never left its club has kept its number. */
    if (!owner && !game->former_names && game->id <= import->highest_before)
        owner = store_player_of_same_game(store, record, game->id);
    return owner;
}

static Id find_alias(const Import *import, const char *name) {
    for (size_t i = 0; i < import->alias_count; i++)
        if (strcmp(import->aliases[i].name, name) == 0)
            return import->aliases[i].player;
    return 0;
}

/* So that a renamed player's newer games in the file join their older ones. */
static void note_alias(Import *import, const char *name, Id owner) {
    Player namesake = {0};
    store_player_named_exactly(import->request->store, name, &namesake);
    if (namesake.id == owner || find_alias(import, name))
        return;
    import->aliases = memory_reallocate(import->aliases, import->alias_count + 1, sizeof(Alias));
    Alias *alias = &import->aliases[import->alias_count++];
    snprintf(alias->name, sizeof alias->name, "%s", name);
    alias->player = owner;
}

/* Names are matched exactly, since an old club may have two that a new one would take for one. */
static Player find_or_add_player(const Import *import, const ExportedGame *game) {
    Store *store = import->request->store;
    const char *name = game->record.player;
    Id alias = find_alias(import, name);
    Player player = {.name = name, .locked = true, .bot = game->record.bot, .banned = game->banned};
    if (alias) {
        store_player(store, alias, &player);
    } else if (!store_player_named_exactly(store, name, &player)) {
        store_add_player(store, &player);
        FOR_EACH_JSON (former, game->former_names)
            store_add_former_name(store, player.id, json_string_value(former));
    }
    if (game->group && !player.group) {
        player.group = store_group_as_first_written(store, game->group);
        store_save_player(store, &player);
    }
    return player;
}

static void store_imported(Import *import, ExportedGame *game) {
    Request *request = import->request;
    GameRecord *record = &game->record;
    Id owner = owner_of_twin(import, game);
    if (owner) {
        note_alias(import, record->player, owner);
        import->skipped++;
        return;
    }
    Player player = find_or_add_player(import, game);
    record->player_id = player.id;
    if (record->bot && !player.bot)
        error_set_with(request->error, ERR_BAD_FILE, way_out(WAY_MARK_BOT, 0),
                       _("%s is a bot in the file but not here."), player.name);
    if (game->banned && !player.banned)
        error_set_with(request->error, ERR_BAD_FILE, way_out(WAY_BAN, 0),
                       _("%s is banned in the file but not here."), player.name);
    /* An imported game belongs to no challenge, so nothing would seal it. */
    bool is_round = record->kind == KIND_DAILY || record->kind == KIND_CHALLENGE;
    if (is_round && store_open_challenge_like(request->store, record))
        error_set(request->error, ERR_BAD_FILE,
                  _("This game would give away a challenge that is still open. Import it once that "
                    "has closed."));
    store_add_game(request->store, record);
    import->added++;
}

static bool import_line(Import *import, Lines *lines) {
    Error *error = import->request->error;
    const char *line = lines_next(lines, error);
    if (!line)
        return false;
    if (import->copy && !import->storing)
        fprintf(import->copy, "%s\n", line);
    ExportedGame game;
    if (line[strspn(line, " \t")] && export_line_read(line, &game, error) && import->storing)
        store_imported(import, &game);
    lines_blame(error, lines->number);
    /* The two readings and the summaries each count as a third. */
    uint64_t read_before = import->storing ? import->size : 0;
    uint64_t done = import->size ? read_before + lines->offset : 0;
    return long_work_goes_on(import->request, done, 3 * import->size);
}

static void read_through(Import *import, FILE *file) {
    Lines lines = lines_begin(file, IMPORT_LINE_MAX);
    for (bool more = !failed(import->request->error); more;) {
        ArenaMark mark = arena_mark();
        more = import_line(import, &lines);
        arena_release(mark);
    }
    import->size = lines.offset;
    lines_end(&lines);
}

static json_t *import_from(Import *import, FILE *file) {
    Request *request = import->request;
    read_through(import, file);
    file = import->copy ? import->copy : file;
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        error_set(request->error, ERR_STORAGE, _("Cannot write %s: %s."), P_tmpdir,
                  strerror(errno));
    import->storing = true;
    store_expect_bulk(request->store, true);
    action_begin_write(request);
    import->highest_before = store_highest_game(request->store);
    read_through(import, file);
    Ids players = store_players_of_games_after(request->store, import->highest_before);
    long_work_summarise(request, players, 2 * players.count);
    json_t *reply =
        action_finish(request, field_set(field_wrap("games", json_integer(import->added)),
                                         "skipped", json_integer(import->skipped)));
    store_expect_bulk(request->store, false);
    return reply;
}

json_t *club_import(Request *request, const char *path) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    FILE *file = files_open_input(request, path);
    if (!file)
        return NULL;
    Import import = {.request = request};
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        import.size = (uint64_t)status.st_size;
    else if (!(import.copy = tmpfile()))
        error_set(request->error, ERR_STORAGE, _("Cannot write %s: %s."), P_tmpdir,
                  strerror(errno));
    json_t *reply = import_from(&import, file);
    if (import.copy)
        fclose(import.copy);
    fclose(file);
    free(import.aliases);
    return reply;
}
