/* A line of an export as a game, which is played again from its guesses. */
#include <string.h>

#include "internal.h"

#define LONGEST_GAME (DAY * 366 * 100)
#define YEAR_10000 (DAY * 2932897)

/* NULL after an error. */
static const char *required_text(const json_t *json, const char *key, Error *error) {
    const char *text = field_text(json, key);
    if (!text)
        error_set(error, ERR_BAD_FILE, _("\"%s\" is missing, or is not a string."), key);
    return failed(error) ? NULL : text;
}

static bool read_flag(const json_t *json, const char *key, bool required, Error *error) {
    const json_t *value = field(json, key);
    if ((value || required) && !json_is_boolean(value))
        error_set(error, ERR_BAD_FILE, _("\"%s\" must be true or false."), key);
    return json_is_true(value);
}

static size_t read_choice(const json_t *json, const char *key, const char *const choices[],
                          size_t count, Error *error) {
    const char *text = required_text(json, key, error);
    size_t index = 0;
    if (text)
        read_keyword(error, text, choices, count, &index);
    return index;
}

static Millis read_moment(const json_t *json, const char *key, Error *error) {
    const char *text = required_text(json, key, error);
    Millis moment = 0;
    if (text && !moment_parse(text, NULL, &moment))
        error_set(error, ERR_BAD_FILE,
                  _("\"%s\" must be a time with its zone, such as 2026-03-01T18:20:05Z."), key);
    return moment;
}

static bool read_setup(const json_t *json, Game *game, Error *error) {
    const char *board = required_text(json, "board", error);
    const char *digits = required_text(json, "digits", error);
    const char *secret = required_text(json, "secret", error);
    return secret && parse_board(error, board, &game->board) &&
           read_digits(error, digits, game->board, &game->digits) &&
           read_secret(error, secret, game->board, game->digits, &game->secret);
}

static bool replay_move(const json_t *move, Game *game, Error *error) {
    const char *text = required_text(move, "guess", error);
    const json_t *time = field(move, "ms");
    double ms = json_number_value(time);
    if (!json_is_number(time) || ms < (double)game_time(game) || ms > (double)LONGEST_GAME)
        error_set(error, ERR_BAD_FILE,
                  _("\"ms\" must be the milliseconds since the start, and never fall from one move "
                    "to the next."));
    if (game->state != GAME_OPEN)
        error_set(error, ERR_BAD_FILE, _("There is a move after the end of the game."));
    Code guess;
    return !failed(error) && read_code(error, text, game->board, game->digits, &guess) &&
           accept_ruling(error, game_guess(game, guess, (Millis)ms), game, guess);
}

static bool read_moves(const json_t *json, GameRecord *record, Error *error) {
    Game *game = &record->game;
    const json_t *moves = field(json, "moves");
    if (!json_is_array(moves))
        return REFUSE(error, ERR_BAD_FILE, _("\"moves\" is missing, or is not a list."));
    FOR_EACH_JSON (move, moves)
        if (!replay_move(move, game, error))
            return false;
    GameState state =
        (GameState)read_choice(json, "state", GAME_STATE_NAMES, GAME_STATE_COUNT, error);
    if (state == GAME_OPEN)
        return REFUSE(error, ERR_BAD_FILE, _("Only finished games can be imported."));
    return record_conclude(record, state) ||
           REFUSE(error, ERR_BAD_FILE, _("The moves do not make this game \"%s\"."),
                  GAME_STATE_NAMES[state]);
}

/* An export has whole seconds, so `ended` may be up to one before the last move. */
static void read_times(const json_t *json, GameRecord *record, Error *error) {
    record->started = read_moment(json, "started", error);
    Millis last_move = record->started + game_time(&record->game);
    Millis ended = field(json, "ended") ? read_moment(json, "ended", error) : last_move;
    if (ended + SECOND <= last_move)
        error_set(error, ERR_BAD_FILE, _("\"ended\" is before the last move."));
    record->ended = MAX(ended, last_move);
    if (record->ended >= YEAR_10000) /* it could not be exported again */
        error_set(error, ERR_BAD_FILE, _("The game must end before the year 10000."));
}

/* What format 2 added about the player. */
static void read_account(const json_t *json, ExportedGame *game, Error *error) {
    game->banned = read_flag(json, "banned", false, error);
    game->group = field(json, "group") ? required_text(json, "group", error) : NULL;
    if (game->group)
        check_group(error, game->group);
    game->former_names = field(json, "former_names");
    bool listed = !game->former_names || json_is_array(game->former_names);
    FOR_EACH_JSON (name, game->former_names)
        listed = listed && json_is_string(name) && name_check(json_string_value(name), error);
    if (!listed)
        error_set(error, ERR_BAD_FILE, _("\"%s\" must be a list of names."), "former_names");
}

bool game_from_line(const char *line, ExportedGame *game, Error *error) {
    GameRecord *record = &game->record;
    json_error_t fault;
    const json_t *json = json_loads(line, JSON_REJECT_DUPLICATES, &fault);
    if (!json_is_object(json))
        return REFUSE(error, ERR_BAD_FILE, _("Each line must be one game, as a JSON object (%s)."),
                      json ? "'{' expected" : fault.text);
    *game = (ExportedGame){.id = field_int(json, "id"),
                           .record.player = required_text(json, "player", error)};
    read_account(json, game, error);
    record->kind = (GameKind)read_choice(json, "kind", GAME_KIND_NAMES, KIND_COUNT, error);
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
