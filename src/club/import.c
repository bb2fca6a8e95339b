/* Bringing an export's games into the club. It streams, so its memory does not grow with the file.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "internal.h"
#include "mastermind/base/lines.h"
#include "mastermind/base/memory.h"
#include "mastermind/club/admin.h"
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
    Club *club;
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
    Store *store = import->club->store;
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
    store_player_named_exactly(import->club->store, name, &namesake);
    if (namesake.id == owner || find_alias(import, name))
        return;
    import->aliases = reallocate(import->aliases, import->alias_count + 1, sizeof(Alias));
    Alias *alias = &import->aliases[import->alias_count++];
    snprintf(alias->name, sizeof alias->name, "%s", name);
    alias->player = owner;
}

/* Names are matched exactly, since an old club may have two that a new one would take for one. */
static Player find_or_add_player(const Import *import, const ExportedGame *game) {
    Store *store = import->club->store;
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
        const char *as_first_written = store_group_name(store, game->group);
        player.group = as_first_written ? as_first_written : game->group;
        store_save_player(store, &player);
    }
    return player;
}

static void store_imported(Import *import, ExportedGame *game) {
    Club *club = import->club;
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
        error_set(club->error, ERR_BAD_FILE,
                  _("%s is a bot in the file but not here. Use admin bot or admin rename first."),
                  player.name);
    if (game->banned && !player.banned)
        error_set(club->error, ERR_BAD_FILE,
                  _("%s is banned in the file but not here. Use admin ban or admin rename first."),
                  player.name);
    /* An imported game belongs to no challenge, so nothing would seal it. */
    bool is_round = record->kind == KIND_DAILY || record->kind == KIND_CHALLENGE;
    if (is_round && store_open_challenge_like(club->store, record))
        error_set(club->error, ERR_BAD_FILE,
                  _("This game would give away a challenge that is still open. Import it once that "
                    "has closed."));
    store_add_game(club->store, record);
    import->added++;
}

static bool import_line(Import *import, Lines *lines) {
    Error *error = import->club->error;
    const char *line = lines_next(lines, error);
    if (!line)
        return false;
    if (import->copy && !import->storing)
        fprintf(import->copy, "%s\n", line);
    ExportedGame game;
    if (line[strspn(line, " \t")] && game_from_line(line, &game, error) && import->storing)
        store_imported(import, &game);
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
    json_t *reply = finish(club, with_field(wrap("games", json_integer(import->added)), "skipped",
                                            json_integer(import->skipped)));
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
    free(import.aliases);
    return reply;
}
