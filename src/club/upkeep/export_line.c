#include "club/upkeep/export_line.h"

#include "club/arguments.h"
#include "club/frame/state.h"
#include "club/play/game_json.h"
#include "mastermind/base/calendar.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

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
