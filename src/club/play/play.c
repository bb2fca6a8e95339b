#include "mastermind/club/play/play.h"

#include "club/accounts/passwords.h"
#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/current.h"
#include "club/play/ending.h"
#include "club/play/game_reply.h"
#include "club/play/secrets.h"
#include "club/together/duels/duel_rules.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/club/keywords.h"
#include "mastermind/store/settings.h"

/* What follows from the player's guess or resignation. */
static void after_move(Request *request, GameRecord *record) {
    current_note_played(request, record->id);
    if (record->game.state != GAME_OPEN)
        ending_record(request, record, record->game.state, request->now);
    if (record->duel_id)
        duel_moved(request, record->duel_id, true);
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
    Id open = seat_require_login(request)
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
    if (!seat_require_login(request) ||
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
    if (!request->session->guest.duel)
        return false;
    GameRecord record;
    Duel duel;
    action_begin_read(request);
    bool must_ask = current_find_own_open(request, id, &record) &&
                    record.duel_id == request->session->guest.duel &&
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
