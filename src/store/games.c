/* Games and their moves. A game is loaded by playing its moves again, so what is stored cannot
 * disagree with the engine unnoticed. */
#include <string.h>

#include "store/internal.h"

const char *const GAME_KIND_NAMES[KIND_COUNT] = {"solo", "daily", "challenge", "duel"};

typedef enum { GAME_MISSING, GAME_UNSOUND, GAME_SOUND } Loaded;

static bool replay_move(Rows *row, Game *game) {
    Code guess;
    Millis ms = rows_int(row, "ms");
    if (code_parse(rows_text(row, "guess"), &guess) != CODE_OK ||
        game_guess(game, guess, ms).kind != RULING_OK)
        return false;
    const Move *move = &game->moves[game->move_count - 1];
    return rows_int(row, "number") == game->move_count && move->ms == ms &&
           strcmp(rows_text(row, "clue"), clue_text(move->clue, game->board.pegs).text) == 0;
}

bool record_conclude(GameRecord *record, GameState state) {
    bool cut_short = state == GAME_LOST && record->game.state == GAME_OPEN;
    return !(cut_short && record->kind == KIND_SOLO) && game_conclude(&record->game, state);
}

static bool result_agrees(Rows *row, GameRecord *record) {
    Game *game = &record->game;
    size_t state = 0;
    if (!text_find(rows_text(row, "state"), GAME_STATE_NAMES, GAME_STATE_COUNT, &state) ||
        !record_conclude(record, (GameState)state))
        return false;
    return state == GAME_OPEN ||
           (record->ended - record->started >= game_time(game) &&
            rows_int(row, "guesses") == game->move_count &&
            rows_int(row, "counted_guesses") == game_counted_guesses(game) &&
            rows_int(row, "ms") == game_time(game) && rows_int(row, "points") == game_points(game));
}

static Loaded load(Store *store, Id id, GameRecord *record) {
    Rows row = query_rows(store, Q_GAME, PARAMS(INT("id", id)));
    if (!rows_next(&row))
        return GAME_MISSING;
    size_t kind = 0;
    text_find(rows_text(&row, "kind"), GAME_KIND_NAMES, KIND_COUNT, &kind);
    *record = (GameRecord){.id = id,
                           .player_id = rows_int(&row, "player_id"),
                           .player = rows_text(&row, "name"),
                           .bot = rows_int(&row, "bot"),
                           .by_guest = rows_int(&row, "guest"),
                           .crossed = rows_text(&row, "crossed"),
                           .held = rows_text(&row, "held"),
                           .rival_level = (uint8_t)rows_int(&row, "rival_level"),
                           .kind = (GameKind)kind,
                           .practice = rows_int(&row, "practice"),
                           .secret_given = rows_int(&row, "secret_given"),
                           .challenge_id = rows_int(&row, "challenge_id"),
                           .duel_id = rows_int(&row, "duel_id"),
                           .round = (uint8_t)rows_int(&row, "round"),
                           .source_challenge_id = rows_int(&row, "source_challenge_id"),
                           .source_round = (uint8_t)rows_int(&row, "source_round"),
                           .copied_moves = (uint8_t)rows_int(&row, "copied_moves"),
                           .late = rows_int(&row, "late"),
                           .seed = rows_text(&row, "seed"),
                           .started = rows_int(&row, "started"),
                           .ended = rows_int(&row, "ended"),
                           .counted_at = rows_int(&row, "counted_at")};
    bool sound = values_read_setup(&row, &record->game);
    for (Rows moves = query_rows(store, Q_MOVES, PARAMS(INT("id", id)));
         sound && rows_next(&moves);)
        sound = replay_move(&moves, &record->game);
    return sound && result_agrees(&row, record) ? GAME_SOUND : GAME_UNSOUND;
}

bool store_game(Store *store, Id id, GameRecord *record) {
    Loaded loaded = load(store, id, record);
    if (loaded == GAME_UNSOUND)
        query_report_damage(
            store, arena_printf(_("game %lld does not agree with its moves"), (long long)id));
    return loaded == GAME_SOUND && !failed(store->error);
}

bool store_game_if_sound(Store *store, Id id, GameRecord *record) {
    return load(store, id, record) == GAME_SOUND && !failed(store->error);
}

static Id write_game(Store *store, Query statement, const GameRecord *record) {
    const Game *game = &record->game;
    bool over = game->state != GAME_OPEN;
    return query_insert(
        store, statement,
        PARAMS(INT("id", record->id), INT("player", record->player_id),
               TEXT("board", board_text(game->board).text),
               TEXT("digits", digits_text(game->digits).text),
               TEXT("secret", code_text(game->secret).text),
               TEXT("kind", GAME_KIND_NAMES[record->kind]), INT("practice", record->practice),
               INT("secret_given", record->secret_given), INT("ranked", record_is_ranked(record)),
               ID("challenge", record->challenge_id), ID("duel", record->duel_id),
               ID("round", record->round), ID("source_challenge", record->source_challenge_id),
               ID("source_round", record->source_round), TEXT("seed", record->seed),
               INT("late", record->late), INT("copied_moves", record->copied_moves),
               INT("started", record->started), TEXT("state", GAME_STATE_NAMES[game->state]),
               INT_IF(over, "ended", record->ended), ID("counted_at", record->counted_at),
               INT_IF(over, "guesses", game->move_count),
               INT_IF(over, "counted_guesses", game_counted_guesses(game)),
               INT_IF(over, "ms", game_time(game)), INT_IF(over, "points", game_points(game))));
}

static void write_move(Store *store, const GameRecord *record, uint8_t number) {
    const Move *move = &record->game.moves[number - 1];
    query_run(store, Q_MOVE_ADD,
              PARAMS(INT("game", record->id), INT("number", number),
                     TEXT("guess", code_text(move->guess).text),
                     TEXT("clue", clue_text(move->clue, record->game.board.pegs).text),
                     INT("ms", move->ms)));
}

static void update_standings(Store *store, const GameRecord *record) {
    if (record->challenge_id)
        store_summarise_entry(store, record->challenge_id, record->player_id);
}

void store_add_game(Store *store, GameRecord *record) {
    record->id = write_game(store, Q_GAME_ADD, record);
    for (uint8_t number = 1; number <= record->game.move_count; number++)
        write_move(store, record, number);
    update_standings(store, record);
}

void store_add_move(Store *store, const GameRecord *record) {
    write_move(store, record, record->game.move_count);
    if (record->game.state != GAME_OPEN)
        return;
    update_standings(store, record);
    if (game_time(&record->game) > STIRRED_LAG)
        query_run(store, Q_GAME_STIR,
                  PARAMS(INT("id", record->id),
                         INT("moment", record->started + game_time(&record->game)),
                         INT("lag", STIRRED_LAG)));
}

void store_end_game(Store *store, const GameRecord *record) {
    write_game(store, Q_GAME_END, record);
    update_standings(store, record);
}

Id store_open_game(Store *store, Id player, OpenGame which) {
    return query_int(store, Q_OPEN_GAME,
                     PARAMS(INT("player", player), INT("ranked", which == OPEN_RANKED)));
}

Id store_surplus_practice_game(Store *store, Id player, int64_t kept) {
    return query_int(store, Q_SURPLUS_PRACTICE_GAME,
                     PARAMS(INT("player", player), INT("kept", kept)));
}

json_t *store_open_games(Store *store, Id player) {
    return query_json(store, Q_OPEN_GAMES, PARAMS(INT("player", player)));
}

Ids store_open_counted_games(Store *store, Id player) {
    return query_ids(store, Q_OPEN_COUNTED_GAMES, PARAMS(INT("player", player)));
}

Id store_newest_game(Store *store, Id player) {
    return query_int(store, Q_NEWEST_GAME, PARAMS(INT("player", player)));
}

Ids store_recent_games(Store *store, Id player, int64_t limit) {
    return query_ids(store, Q_RECENT_GAMES, PARAMS(INT("player", player), INT("limit", limit)));
}

Id store_game_after(Store *store, Id id) {
    return query_int(store, Q_GAME_AFTER, PARAMS(INT("id", id)));
}

Id store_game_to_export_after(Store *store, Id id) {
    return query_int(store, Q_GAME_TO_EXPORT_AFTER, PARAMS(INT("id", id)));
}

Id store_highest_game(Store *store) {
    return query_int(store, Q_HIGHEST_GAME, NO_PARAMS);
}

static bool same_guesses(const Game *a, const Game *b) {
    bool same = a->move_count == b->move_count;
    for (size_t i = 0; same && i < a->move_count; i++)
        same = code_equal(a->moves[i].guess, b->moves[i].guess);
    return same;
}

Id store_player_of_twin(Store *store, const GameRecord *record, const char *name, Id highest) {
    Millis second = record->started - record->started % SECOND;
    Rows rows = query_rows(store, Q_GAMES_STARTED_IN,
                           PARAMS(TEXT("name_key", name_key(name)), INT("from", second),
                                  INT("to", second + SECOND - 1), INT("highest", highest),
                                  TEXT("board", board_text(record->game.board).text),
                                  TEXT("secret", code_text(record->game.secret).text)));
    GameRecord other;
    while (rows_next(&rows))
        if (store_game(store, rows_int(&rows, "id"), &other) &&
            same_guesses(&record->game, &other.game))
            return other.player_id;
    return 0;
}

Id store_player_of_same_game(Store *store, const GameRecord *record, Id id) {
    GameRecord other;
    const Game *game = &record->game;
    bool same = load(store, id, &other) == GAME_SOUND &&
                other.started / SECOND == record->started / SECOND &&
                board_equal(other.game.board, game->board) &&
                code_equal(other.game.secret, game->secret) && same_guesses(&other.game, game);
    for (size_t i = 0; same && i < game->move_count; i++)
        same = other.game.moves[i].ms == game->moves[i].ms;
    return same ? other.player_id : 0;
}

json_t *store_history(Store *store, Id player, int64_t limit) {
    return query_json(store, Q_HISTORY, PARAMS(INT("player", player), INT("limit", limit)));
}

void store_save_notes(Store *store, const GameRecord *record) {
    query_run(store, Q_GAME_NOTES_SAVE,
              PARAMS(INT("id", record->id), TEXT("crossed", record->crossed),
                     TEXT("held", record->held)));
}
