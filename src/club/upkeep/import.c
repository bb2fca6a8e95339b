#include "mastermind/club/upkeep/import.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/school/staff.h"
#include "club/upkeep/export_line.h"
#include "club/upkeep/files.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/files/newfile.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/encoding.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/challenges.h"
#include "mastermind/store/connection/transaction.h"
#include "mastermind/store/upkeep/unfinished.h"
#include "mastermind/store/upkeep/upkeep.h"

enum { GAMES_IN_A_SPAN = 200, SECONDS_KEPT = 4096 };

/* A name in the file whose games have been found here under another. */
typedef struct {
    char name[NAME_SIZE];
    Id player;
} Alias;

/* An import first checks the whole file, with no lock. Then it stores the games in slices, noting
 * each so that it can be undone, and keeps them all in one last transaction. */
typedef struct {
    Request *request;
    uint64_t size; /* of the file; 0 if it is not known */
    FILE *spool;   /* the lines that have been checked, since the file itself may be a pipe */
    uint64_t spooled;
    Millis last_ends[SECONDS_KEPT]; /* see keep_order_of_file */
    bool has_groups;
    bool closes_signup;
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
        Player holder;
        if (store_player_with_login(store, name, &holder))
            error_set_with(import->request->error, ERR_BAD_FILE, way_out(WAY_CHANGE_LOGIN, 0),
                           _("%s is a player in the file, but here it is the login name of %s."),
                           name, holder.name);
        store_add_player(store, &player);
        store_note_imported_player(store, player.id, true);
        FOR_EACH_JSON (former, game->former_names)
            store_add_former_name(store, player.id, json_string_value(former));
    }
    if (game->group && !player.group) {
        player.group = store_group_as_first_written(store, game->group);
        store_save_player(store, &player);
        store_note_imported_player(store, player.id, false);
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
    import->has_groups |= game->group != NULL;
    import->added++;
}

/* Call it at once after the call that failed, while errno says why. */
static void refuse_spool(const Import *import) {
    error_set(import->request->error, ERR_STORAGE, _("Cannot write %s: %s."),
              newfile_temporary_folder(), strerror(errno));
}

/* Older exports do not say when in its second a game ended, and a guess from its last move can put
 * it before the game above it. So the games that end in one second keep the file's order. */
static void keep_order_of_file(Import *import, GameRecord *record) {
    Millis *last = &import->last_ends[record->ended / SECOND % SECONDS_KEPT];
    if (*last / SECOND == record->ended / SECOND)
        record->ended = MAX(record->ended, *last);
    *last = record->ended;
}

/* Checking, storing and the summaries each count as a third of the work. */
static bool check_line(Import *import, Decoder *decoder) {
    Error *error = import->request->error;
    const char *line = decoder_next_line(decoder, EXPORT_LINE_MAX, error);
    if (!line)
        return false;
    ExportedGame game;
    if (line[strspn(line, " \t")] && export_line_read(line, &game, error)) {
        if (fprintf(import->spool, "%lld %s\n", (long long)decoder_line_number(decoder), line) < 0)
            refuse_spool(import);
        import->spooled++;
    }
    error_blame_line(error, decoder_line_number(decoder));
    return long_work_goes_on(import->request, import->size ? decoder_offset(decoder) : 0,
                             3 * import->size);
}

static void check_all(Import *import, FILE *file, const char *encoding) {
    Decoder *decoder = decoder_open(file, encoding, import->request->error);
    for (bool more = decoder != NULL; more;) {
        ArenaMark mark = arena_mark();
        more = check_line(import, decoder);
        arena_release(mark);
    }
    decoder_close(decoder);
    if (fseek(import->spool, 0, SEEK_SET) != 0)
        refuse_spool(import);
}

static bool read_spooled(Import *import, ExportedGame *game, int64_t *line_number) {
    static char line[EXPORT_LINE_MAX + sizeof "9223372036854775807 \n"];
    char *text = fgets(line, sizeof line, import->spool);
    if (!text)
        return false;
    *line_number = strtoll(text, &text, 10);
    if (!export_line_read(text, game, import->request->error))
        return false;
    if (!game->has_exact_times)
        keep_order_of_file(import, &game->record);
    return true;
}

/* Nobody else writes meanwhile, so their numbers are in a row. */
static void store_span(Import *import, uint64_t count) {
    Request *request = import->request;
    Id first = 0;
    Id last = 0;
    for (; count && !failed(request->error); count--) {
        ArenaMark mark = arena_mark();
        ExportedGame game = {0};
        int64_t line = 0;
        if (read_spooled(import, &game, &line))
            store_imported(import, &game);
        else
            error_set(request->error, ERR_STORAGE,
                      _("The import's temporary file cannot be read back."));
        error_blame_line(request->error, line);
        last = MAX(last, game.record.id);
        first = first ? first : last;
        arena_release(mark);
    }
    if (first)
        store_note_imported_games(request->store, first, last);
}

static void store_all(Import *import) {
    Request *request = import->request;
    store_trust_additions(request->store, true);
    Slice slice = long_work_begin_slice(request);
    import->highest_before = store_highest_game(request->store);
    for (uint64_t done = 0; done < import->spooled && long_work_slice_goes_on(&slice);
         done += GAMES_IN_A_SPAN) {
        store_span(import, MIN(import->spooled - done, GAMES_IN_A_SPAN));
        store_require_room(request->store);
        long_work_goes_on(request, import->spooled + done, 3 * import->spooled);
    }
    store_end(request->store);
    store_trust_additions(request->store, false);
    action_begin_write(request);
    store_keep_import(request->store);
    import->closes_signup = import->has_groups && staff_close_signup_for_pupils(request);
    action_end(request);
}

/* After a failed import that could not be undone either. */
static void tell_what_is_left(Request *request) {
    Error cause = *request->error;
    error_clear(request->error);
    store_begin_read(request->store);
    long long games = store_imported_game_count(request->store);
    store_end(request->store);
    *request->error = cause;
    if (!games)
        return;
    if (cause.code == ERR_INTERRUPTED) {
        error_clear(request->error);
        error_set(request->error, ERR_INTERRUPTED, _("Stopped."));
    }
    error_append(request->error,
                 arena_printf(PLURAL("%lld game of the import is still in the club. The first "
                                     "command that can write takes it out.",
                                     "%lld games of the import are still in the club. The first "
                                     "command that can write takes them out.",
                                     games),
                              games));
}

static json_t *import_from(Import *import, FILE *file, const char *encoding) {
    Request *request = import->request;
    check_all(import, file, encoding);
    if (long_work_begin(request))
        store_all(import);
    bool is_settled = long_work_finish(request);
    if (!failed(request->error))
        return json_pack("{s:I, s:I, s:b, s:b}", "games", (json_int_t)import->added, "skipped",
                         (json_int_t)import->skipped, "closes_signup", import->closes_signup,
                         "tables_behind", !is_settled);
    if (!is_settled && import->added)
        tell_what_is_left(request);
    else if (request->error->code == ERR_STORAGE)
        error_append(request->error, _("No game was added."));
    return NULL;
}

/* It has no name, so it goes with the process. */
static FILE *open_spool(void) {
    char *path = arena_printf("%s/mastermind.XXXXXX", newfile_temporary_folder());
    int file = mkostemp(path, O_CLOEXEC);
    return file >= 0 && unlink(path) == 0 ? fdopen(file, "w+") : NULL;
}

json_t *club_import(Request *request, const char *path, const char *encoding) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    FILE *file = files_open_input(request, path);
    if (!file)
        return NULL;
    Import import = {.request = request, .spool = open_spool()};
    if (!import.spool)
        refuse_spool(&import);
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode))
        import.size = (uint64_t)status.st_size;
    json_t *reply = import.spool ? import_from(&import, file, encoding) : NULL;
    if (import.spool)
        fclose(import.spool);
    fclose(file);
    free(import.aliases);
    return reply;
}
