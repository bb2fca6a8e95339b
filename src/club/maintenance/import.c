/* The format of an export, and bringing one into the club. It streams, so memory does not grow
 * with the file. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"

/* ---- A line of an export ---- */

#define LONGEST_GAME (DAY * 366 * 100)
#define YEAR_10000 (DAY * 2932897)

/* NULL after an error. */
static const char *required_text(const json_t *json, const char *key, Error *error) {
    const char *text = json_string_value(field_if_any(json, key));
    if (!text)
        error_set(error, ERR_BAD_FILE, _("\"%s\" is missing, or is not a string."), key);
    return failed(error) ? NULL : text;
}

static bool read_flag(const json_t *json, const char *key, bool required, Error *error) {
    const json_t *value = field_if_any(json, key);
    if ((value || required) && !json_is_boolean(value))
        error_set(error, ERR_BAD_FILE, _("\"%s\" must be true or false."), key);
    return json_is_true(value);
}

static size_t read_choice(const json_t *json, const char *key, Keywords choices, Error *error) {
    const char *text = required_text(json, key, error);
    size_t index = 0;
    if (text)
        argument_keyword(error, text, choices, &index);
    return index;
}

static Millis read_moment(const json_t *json, const char *key, Error *error) {
    const char *text = required_text(json, key, error);
    Millis moment = 0;
    if (text && !calendar_parse_moment(text, NULL, &moment))
        error_set(error, ERR_BAD_FILE,
                  _("\"%s\" must be a time with its zone, such as 2026-03-01T18:20:05Z."), key);
    return moment;
}

static bool read_setup(const json_t *json, Game *game, Error *error) {
    const char *board = required_text(json, "board", error);
    const char *digits = required_text(json, "digits", error);
    const char *secret = required_text(json, "secret", error);
    return secret && argument_board(error, board, &game->board) &&
           argument_digits(error, digits, game->board, &game->digits) &&
           argument_secret(error, secret, game->board, game->digits, &game->secret);
}

static bool replay_move(const json_t *move, Game *game, Error *error) {
    const char *text = required_text(move, "guess", error);
    const json_t *time = field_if_any(move, "ms");
    double ms = json_number_value(time);
    if (!json_is_number(time) || ms < (double)game_time(game) || ms > (double)LONGEST_GAME)
        error_set(error, ERR_BAD_FILE,
                  _("\"ms\" must be the milliseconds since the start, and never fall from one move "
                    "to the next."));
    if (game->state != GAME_OPEN)
        error_set(error, ERR_BAD_FILE, _("There is a move after the end of the game."));
    Code guess;
    return !failed(error) && argument_code(error, text, game->board, game->digits, &guess) &&
           argument_accept_ruling(error, game_guess(game, guess, (Millis)ms), game, guess);
}

static bool read_moves(const json_t *json, GameRecord *record, Error *error) {
    Game *game = &record->game;
    const json_t *moves = field_if_any(json, "moves");
    if (!json_is_array(moves))
        return REFUSE(error, ERR_BAD_FILE, _("\"moves\" is missing, or is not a list."));
    FOR_EACH_JSON (move, moves)
        if (!replay_move(move, game, error))
            return false;
    GameState state = (GameState)read_choice(json, "state", KEYWORDS(GAME_STATE_NAMES), error);
    if (state == GAME_OPEN)
        return REFUSE(error, ERR_BAD_FILE, _("Only finished games can be imported."));
    return record_conclude(record, state) ||
           REFUSE(error, ERR_BAD_FILE, _("The moves do not make this game \"%s\"."),
                  GAME_STATE_NAMES[state]);
}

static Millis read_milliseconds(const json_t *json, const char *key, Millis most, Error *error) {
    const json_t *value = field_if_any(json, key);
    Millis milliseconds = json_integer_value(value);
    if (!value || (json_is_integer(value) && milliseconds >= 0 && milliseconds <= most))
        return milliseconds;
    error_set(error, ERR_BAD_FILE, _("\"%s\" must be a whole number from 0 to %lld."), key,
              (long long)most);
    return 0;
}

/* A time may be cut to whole seconds, so `ended` may be up to one before the last move. */
static void read_times(const json_t *json, GameRecord *record, Error *error) {
    record->started = read_moment(json, "started", error) +
                      read_milliseconds(json, "started_ms", SECOND - 1, error);
    Millis last_move = record->started + game_time(&record->game);
    Millis ended = field_if_any(json, "ended")
                       ? read_moment(json, "ended", error) +
                             read_milliseconds(json, "ended_ms", SECOND - 1, error)
                       : last_move;
    if (ended + SECOND <= last_move)
        error_set(error, ERR_BAD_FILE, _("\"ended\" is before the last move."));
    record->ended = MAX(ended, last_move);
    Millis delay = read_milliseconds(json, "counted_later_ms", YEAR_10000, error);
    record->counted_at = delay ? record->ended + delay : 0;
    if (record->ended >= YEAR_10000) /* it could not be exported again */
        error_set(error, ERR_BAD_FILE, _("The game must end before the year 10000."));
}

/* What format 2 added about the player. */
static void read_account(const json_t *json, ExportedGame *game, Error *error) {
    game->banned = read_flag(json, "banned", false, error);
    game->group = field_if_any(json, "group") ? required_text(json, "group", error) : NULL;
    if (game->group)
        argument_group(error, game->group);
    game->former_names = field_if_any(json, "former_names");
    bool listed = !game->former_names || json_is_array(game->former_names);
    FOR_EACH_JSON (name, game->former_names)
        listed = listed && json_is_string(name) && name_check(json_string_value(name), error);
    if (!listed)
        error_set(error, ERR_BAD_FILE, _("\"%s\" must be a list of names."), "former_names");
}

bool export_line_read(const char *line, ExportedGame *game, Error *error) {
    GameRecord *record = &game->record;
    const char *cause = NULL;
    const json_t *json = json_read_object(line, &cause);
    if (!json)
        return REFUSE(error, ERR_BAD_FILE, "%s %s", cause, _("Each line must be one game."));
    *game = (ExportedGame){.id = json_integer_value(field_if_any(json, "id")),
                           .has_exact_times = field_if_any(json, "ended_ms"),
                           .record.player = required_text(json, "player", error)};
    read_account(json, game, error);
    record->kind = (GameKind)read_choice(json, "kind", KEYWORDS(GAME_KIND_NAMES), error);
    record->bot = read_flag(json, "bot", false, error);
    bool ranked = read_flag(json, "ranked", true, error);
    record->practice =
        record->kind == KIND_SOLO ? !ranked : read_flag(json, "practice", false, error);
    if (ranked && record->kind != KIND_SOLO)
        error_set(error, ERR_BAD_FILE, _("Only a solo game can be ranked."));
    if (!failed(error) && name_check(record->player, error) &&
        read_setup(json, &record->game, error) && read_moves(json, record, error))
        read_times(json, record, error);
    return !failed(error);
}

/* Whole, sealed or not: the owner can read the file anyway. */
json_t *export_line_for(Request *request, const GameRecord *record) {
    Player player = {0};
    store_player(request->store, record->player_id, &player);
    json_t *line = game_to_json(record, SIGHT_ALL);
    field_set(line, "started_ms", json_integer(record->started % SECOND));
    field_set(line, "ended_ms", json_integer(record->ended % SECOND));
    field_set(line, "counted_later_ms", json_integer(MAX(record->counted_at - record->ended, 0)));
    field_set(line, "bot", json_boolean(player.bot));
    field_set(line, "banned", json_boolean(player.banned));
    field_set(line, "group", json_text(player.group));
    return field_set(line, "former_names", store_former_names(request->store, player.id));
}

/* ---- Importing ---- */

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
    store_keep_import(request->store, request->now);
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
    if (!auth_require_role(request, ROLE_OWNER))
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
    if (reply && !failed(request->error))
        staff_log_afterwards(request, "import", path);
    return reply;
}
