/* Playing games. A session has a current game, which is what the id 0 means. A guess is one
 * write transaction: load the game, let the engine rule on it, store the move, and if the game
 * is over take it into the tables. */
#include <sodium.h>
#include <string.h>

#include "club/internal.h"

/* ---- Secrets ---- */

Code secret_draw(Request *request, Board board, Digits digits) {
    return code_at(board, digits, request->world.random_below(board_secret_count(board)));
}

/* Four bytes would favour low codes on the largest board; seven fit a shell's arithmetic. */
enum { SEED_BYTES = 7 };

static uint64_t seed_number(const char *seed, size_t which) {
    const char *bytes = text_compose(seed);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)bytes, strlen(bytes));
    uint64_t number = 0;
    for (size_t i = 0; i < SEED_BYTES; i++)
        number = number << 8 | hash[which * SEED_BYTES + i];
    return number;
}

/* What a seed stands for. The manual gives the method, which can never change. */
static Code secret_from_seed(const char *seed, Board board, Digits digits) {
    return code_at(board, digits, (uint32_t)(seed_number(seed, 0) % board_secret_count(board)));
}

static uint32_t secret_seeded_digit_draw(const char *seed) {
    return (uint32_t)(seed_number(seed, 1) % DIGIT_DRAWS);
}

/* ---- Ending a game ---- */

void ending_record(Request *request, GameRecord *record, GameState state, Millis moment) {
    game_conclude(&record->game, state);
    record->ended = MAX(moment, record->started + game_time(&record->game));
    store_end_game(request->store, record);
    if (record_is_ranked(record))
        store_summarise_game(request->store, record);
}

void ending_cut_short(Request *request, Id id, Millis moment) {
    GameRecord record;
    /* A damaged game is left for `admin check`: an error here would stop everyone's next move. */
    if (store_game_if_sound(request->store, id, &record))
        ending_record(request, &record, GAME_LOST, moment);
}

/* ---- The current game ---- */

enum { OPEN_PRACTICE_GAMES_MAX = 10 };

/* Notes the game that the player has turned to, for those who watch. */
static void current_note_played(Request *request, Id game) {
    if (request->me.last_game != game)
        store_set_last_game(request->store, request->me.id, game);
}

static bool make_current(Request *request, const GameRecord *record) {
    request->session->game = record->id;
    session_leave_exercises(request->session);
    return !failed(request->error);
}

bool current_start(Request *request, GameRecord *record) {
    Id surplus = record->practice ? store_surplus_practice_game(request->store, request->me.id,
                                                                OPEN_PRACTICE_GAMES_MAX - 1)
                                  : 0;
    GameRecord oldest;
    if (surplus && store_game(request->store, surplus, &oldest))
        ending_record(request, &oldest, GAME_RESIGNED, request->now);
    record->player_id = request->me.id;
    record->player = request->me.name;
    record->bot = request->me.bot;
    record->by_guest = request->me.guest;
    record->started = request->now;
    if (record->kind == KIND_SOLO)
        request->session->board_played = record->game.board;
    store_add_game(request->store, record);
    current_note_played(request, record->id);
    record->displaced_game = surplus;
    return make_current(request, record);
}

static bool refuse_without_game(Request *request) {
    if (store_open_game(request->store, request->me.id, OPEN_ANY))
        return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_RESUME, 0),
                           _("No game is in play here."));
    PuzzleRecord puzzle;
    bool has_puzzle =
        store_latest_puzzle(request->store, request->me.id, &puzzle) && puzzle.state == PUZZLE_OPEN;
    return REFUSE_WITH(request->error, ERR_NO_GAME,
                       way_out(has_puzzle ? WAY_ANSWER_PUZZLE : WAY_PLAY, 0),
                       _("No game is in play."));
}

static bool current_find(Request *request, Id id, GameRecord *record) {
    if (id)
        return lookup_game(request, id, record);
    if (!auth_require_login(request))
        return false;
    return request->session->game ? lookup_game(request, request->session->game, record)
                                  : refuse_without_game(request);
}

bool current_find_own_open(Request *request, Id id, GameRecord *record) {
    if (!auth_require_login(request) || !current_find(request, id, record))
        return false;
    if (record->duel_id && record->duel_id == request->session->hot_seat.duel &&
        !auth_act_as(request, record->player_id))
        return false;
    if (record->player_id != request->me.id)
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("Game %lld belongs to %s. You can replay it."), (long long)record->id,
                      record->player);
    if (record->game.state == GAME_OPEN)
        return true;
    if (record->game.state == GAME_LOST && record->game.move_count < record->game.board.tries)
        return REFUSE_WITH(request->error, ERR_CLOSED, way_out(WAY_REPLAY, record->id),
                           _("Time ran out for that round, so it is lost."));
    if (!id)
        return refuse_without_game(request);
    return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_ANOTHER_GAME, 0),
                       _("That game is over."));
}

bool current_resume(Request *request, Id id, GameRecord *record) {
    if (!id && auth_require_login(request))
        id = store_open_game(request->store, request->me.id, OPEN_ANY);
    if (!id)
        refuse_without_game(request);
    return current_find_own_open(request, id, record) && make_current(request, record);
}

/* ---- Playing ---- */

/* What follows from the player's guess or resignation. */
static void after_move(Request *request, GameRecord *record) {
    current_note_played(request, record->id);
    if (record->game.state != GAME_OPEN)
        ending_record(request, record, record->game.state, request->now);
    if (record->duel_id)
        duel_moved(request, record->duel_id, true);
    if (record->challenge_id)
        race_moved(request, record->challenge_id);
}

/* A given secret or seed must mean the same to everyone, so it overrides the saved digit mode. */
static bool choose_digits(Request *request, const NewGame *asked, Game *game) {
    const char *mode = asked->digits;
    bool shared = asked->secret || asked->seed;
    size_t kind = request->me.random_digits && !shared ? DIGITS_RANDOM : DIGITS_STANDARD;
    game->digits = digits_standard(game->board.colours);
    if (mode && !text_find(mode, DIGIT_MODE_NAMES, DIGIT_MODE_COUNT, &kind))
        return argument_digits(request->error, mode, game->board, &game->digits);
    if (kind == DIGITS_STANDARD)
        return true;
    Code secret = {0};
    if (asked->secret)
        code_parse(asked->secret, &secret);
    uint32_t draw = asked->seed ? secret_seeded_digit_draw(asked->seed)
                                : request->world.random_below(DIGIT_DRAWS);
    game->digits = digits_drawn(game->board.colours, code_digits(secret), draw);
    return true;
}

static bool choose_secret(Request *request, const NewGame *asked, Game *game) {
    if (asked->secret && asked->seed)
        return REFUSE_WITH(request->error, ERR_USAGE, way_out(WAY_SECRET_OR_SEED, 0),
                           _("A game has a secret or a seed, not both."));
    if (asked->secret)
        return argument_secret(request->error, asked->secret, game->board, game->digits,
                               &game->secret);
    game->secret = asked->seed ? secret_from_seed(asked->seed, game->board, game->digits)
                               : secret_draw(request, game->board, game->digits);
    return true;
}

static bool may_start_ranked(Request *request) {
    Id open = auth_require_login(request)
                  ? store_open_game(request->store, request->me.id, OPEN_RANKED)
                  : 0;
    if (open)
        error_set_with(request->error, ERR_GAME_OPEN, way_out(WAY_FINISH_GAME, open),
                       _("Your ranked game is still open."));
    store_zone(request->store); /* a win will need it, so its lack is better told now */
    return !failed(request->error);
}

bool club_may_start_ranked(Request *request) {
    action_begin_read(request);
    may_start_ranked(request);
    return action_end(request);
}

bool club_is_new_player(Request *request) {
    action_begin_read(request);
    bool is_new = request->me.id && !store_newest_game(request->store, request->me.id);
    return action_end(request) && is_new;
}

json_t *club_open_games(Request *request) {
    action_begin_read(request);
    return action_finish(request, store_open_games(request->store, request->me.id));
}

static bool play(Request *request, const NewGame *asked, GameRecord *record) {
    *record = (GameRecord){.kind = KIND_SOLO,
                           .practice = asked->practice || asked->secret || asked->seed,
                           .secret_given = asked->secret,
                           .seed = asked->seed};
    if (!auth_require_login(request) ||
        !argument_board_or_saved(request, asked->board, &record->game.board) ||
        (asked->seed && !argument_text(request->error, asked->seed)))
        return false;
    if (!choose_digits(request, asked, &record->game) ||
        !choose_secret(request, asked, &record->game))
        return false;
    return (record->practice || may_start_ranked(request)) && current_start(request, record);
}

json_t *club_play(Request *request, const NewGame *asked) {
    GameRecord record;
    action_begin_write(request);
    return game_reply_finish(request, play(request, asked, &record) ? &record : NULL);
}

static bool guess(Request *request, Id id, const char *text, GameRecord *record) {
    Game *game = &record->game;
    Code code;
    if (!current_find_own_open(request, id, record) ||
        !action_require_turn(request, game->move_count + 1) ||
        !argument_code(request->error, text, game->board, game->digits, &code))
        return false;
    Ruling ruling = game_guess(game, code, request->now - record->started);
    if (!argument_accept_ruling(request->error, ruling, game, code))
        return false;
    store_add_move(request->store, record);
    after_move(request, record);
    return true;
}

json_t *club_guess(Request *request, Id game, const char *code) {
    GameRecord record;
    action_begin_write(request);
    return game_reply_finish(request, guess(request, game, code, &record) ? &record : NULL);
}

/* At a shared keyboard nothing tells which of the two is asking. So before a round of a rated duel
 * is resigned there, its player must give their password, if they have one. */
static bool find_player_to_ask(Request *request, Id id, Player *player) {
    if (!request->session->hot_seat.duel)
        return false;
    GameRecord record;
    Duel duel;
    action_begin_read(request);
    bool must_ask = current_find_own_open(request, id, &record) &&
                    record.duel_id == request->session->hot_seat.duel &&
                    store_duel(request->store, record.duel_id, &duel) && duel.rated &&
                    request->me.password_hash;
    *player = request->me;
    return action_end(request) && must_ask;
}

const char *club_resign_needs_password_of(Request *request, Id game) {
    Player player;
    return find_player_to_ask(request, game, &player) ? player.name : NULL;
}

json_t *club_resign(Request *request, Id game, const char *password) {
    Player player;
    if (find_player_to_ask(request, game, &player) && !password_verify(request, &player, password))
        return REFUSE_NULL(request->error, ERR_FORBIDDEN,
                           _("This round is rated, so to resign it here takes the password of %s."),
                           player.name);
    GameRecord record;
    action_begin_write(request);
    if (!current_find_own_open(request, game, &record))
        return action_finish(request, NULL);
    game_conclude(&record.game, GAME_RESIGNED);
    after_move(request, &record);
    return game_reply_finish(request, &record);
}

json_t *club_board(Request *request, Id game) {
    GameRecord record;
    action_begin_read(request);
    return game_reply_finish(request, current_find(request, game, &record) ? &record : NULL);
}

/* `length` is 0 for a set of digits, and else the number of pegs, each of which may be left blank.
 */
static bool read_note(Request *request, const char *typed, const Game *game, size_t length,
                      const char **note) {
    if (!typed || !argument_text(request->error, typed))
        return !typed;
    const char *text = text_replace(text_fold_digits(typed), " ", "");
    const char *allowed = arena_printf("%s%s", digits_text(game->digits).text, length ? "_" : "");
    *note = strcmp(text, "none") == 0 ? NULL : text;
    bool fits = length ? strlen(text) == length : strlen(text) <= COLOURS_MAX;
    return !*note || (fits && !text[strspn(text, allowed)]) ||
           REFUSE(request->error, ERR_BAD_CODE,
                  _("Cross out digits that are in play, and hold pegs with a _ for each of the "
                    "others, or give none."));
}

json_t *club_note(Request *request, Id game, const char *crossed, const char *held) {
    GameRecord record;
    action_begin_write(request);
    if (!current_find_own_open(request, game, &record) ||
        !read_note(request, crossed, &record.game, 0, &record.crossed) ||
        !read_note(request, held, &record.game, record.game.board.pegs, &record.held))
        return action_finish(request, NULL);
    store_save_notes(request->store, &record);
    return game_reply_finish(request, &record);
}

json_t *club_resume(Request *request, Id game) {
    GameRecord record;
    action_begin_read(request);
    json_t *open_games = store_open_games(request->store, request->me.id);
    json_t *reply =
        game_reply_finish(request, current_resume(request, game, &record) ? &record : NULL);
    return field_set(reply, "open_games", open_games);
}

json_t *club_replay(Request *request, Id game) {
    GameRecord record;
    action_begin_read(request);
    return game_reply_finish(request, lookup_game_or_last(request, game, &record) ? &record : NULL);
}

json_t *club_clue(Request *request, const char *secret_text, const char *guess_text) {
    Code secret;
    Code guess;
    if (!secret_text || !guess_text || code_parse(secret_text, &secret) != CODE_OK ||
        code_parse(guess_text, &guess) != CODE_OK || secret.length < PEGS_MIN ||
        guess.length != secret.length)
        return REFUSE_NULL(request->error, ERR_BAD_CODE,
                           _("The secret and the guess must be of one length, %d to %d digits."),
                           PEGS_MIN, PEGS_MAX);
    Clue sorted = clue_for(secret, guess, false);
    return json_pack("{s:i, s:i, s:s, s:s}", "exact", sorted.exact, "misplaced", sorted.misplaced,
                     "clue", clue_text(sorted, secret.length).text, "positional",
                     clue_text(clue_for(secret, guess, true), secret.length).text);
}

/* ---- Watching ---- */

/* The watcher moves on only to a game that the player has turned to, not one that lies open. */
static bool find_watched(Request *request, const char *name, Id watched, GameRecord *record) {
    Player player;
    if (!lookup_player(request, name, &player))
        return false;
    if (store_game(request->store, player.last_game, record) && record->game.state == GAME_OPEN)
        return true;
    Id id = watched ? watched : store_open_game(request->store, player.id, OPEN_ANY);
    return store_game(request->store, id, record) ||
           REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_LIST_PLAYERS, 0),
                       _("%s is not in a game."), player.name);
}

json_t *club_watch(Request *request, const char *name, Id watched) {
    GameRecord record;
    action_begin_read(request);
    return game_reply_finish(request,
                             find_watched(request, name, watched, &record) ? &record : NULL);
}
