#include "mastermind/club/play.h"

#include <strings.h>

#include "mastermind/store/tables.h"
#include "together.h"

/* Where a ranked win leaves its player in the high scores. */
static json_t *standing_after(Club *club, const GameRecord *record) {
    if (!is_ranked(record) || record->game.state != GAME_WON || record->player_id != club->me.id)
        return NULL;
    Ladder ladder = {.board = record->game.board, .period = PERIOD_ALL, .bots = record->bot};
    Rung own = store_ladder(club->store, &ladder, 0, record->player_id).own;
    return json_pack("{s:I, s:I, s:I, s:b}", "rank", (json_int_t)own.rank, "among",
                     (json_int_t)store_ladder_size(club->store, &ladder), "best_points",
                     (json_int_t)own.points, "is_best", own.game_id == record->id);
}

json_t *game_reply(Club *club, const GameRecord *record) {
    json_t *reply = wrap("game", game_to_json(record, sight_of(club, record)));
    Challenge challenge;
    Duel duel;
    bool in_challenge =
        record->challenge_id && store_challenge(club->store, record->challenge_id, &challenge);
    bool in_duel = record->duel_id && store_duel(club->store, record->duel_id, &duel);
    with_field(reply, "challenge", in_challenge ? challenge_to_json(club, &challenge) : NULL);
    with_field(reply, "duel", in_duel ? duel_to_json(club, &duel) : NULL);
    return with_field(reply, "standing", standing_after(club, record));
}

static void note_played(Club *club, Id game) {
    if (club->me.last_game != game)
        store_set_last_game(club->store, club->me.id, game);
}

static void end_game(Club *club, GameRecord *record, GameState state, Millis moment) {
    game_conclude(&record->game, state);
    record->ended = MAX(moment, record->started + game_time(&record->game));
    store_end_game(club->store, record);
    if (is_ranked(record))
        store_summarise_game(club->store, record);
}

void cut_game_short(Club *club, Id id, Millis moment) {
    GameRecord record;
    /* A damaged game is left for `admin check`: an error here would stop everyone's next move. */
    if (store_game_is_sound(club->store, id) && store_game(club->store, id, &record))
        end_game(club, &record, GAME_LOST, moment);
}

/* What follows from the player's guess or resignation. */
static json_t *after_move(Club *club, GameRecord *record) {
    note_played(club, record->id);
    if (record->game.state != GAME_OPEN)
        end_game(club, record, record->game.state, club->now);
    if (record->duel_id)
        duel_moved(club, record->duel_id, true);
    return game_reply(club, record);
}

static json_t *make_current(Club *club, const GameRecord *record) {
    club->session.game = record->id;
    club->session.reverse = REVERSE_NONE;
    return game_reply(club, record);
}

json_t *start_game(Club *club, GameRecord *record) {
    GameRecord before;
    if (record->practice &&
        store_game(club->store, store_open_game(club->store, club->me.id, OPEN_PRACTICE), &before))
        end_game(club, &before, GAME_RESIGNED, club->now);
    record->player_id = club->me.id;
    record->player = club->me.name;
    record->bot = club->me.bot;
    record->started = club->now;
    store_add_game(club->store, record);
    note_played(club, record->id);
    return make_current(club, record);
}

/* A given secret or seed must mean the same to everyone, so it overrides the saved digit mode. */
static bool choose_digits(Club *club, const NewGame *request, Game *game) {
    const char *mode = request->digits;
    if (!mode)
        mode = club->me.random_digits && !request->secret && !request->seed ? "random" : "standard";
    game->digits = digits_standard(game->board.colours);
    if (strcasecmp(mode, "standard") == 0)
        return true;
    if (strcasecmp(mode, "random") != 0)
        return read_digits(club->error, mode, game->board, &game->digits);
    Code secret = {0};
    if (request->secret)
        code_parse(request->secret, &secret);
    uint32_t draw = request->seed ? seeded_digit_draw(request->seed)
                                  : club->setup.world.random_below(DIGIT_DRAWS);
    game->digits = digits_drawn(game->board.colours, code_digits(secret), draw);
    return true;
}

static bool choose_secret(Club *club, const NewGame *request, Game *game) {
    if (request->secret && request->seed)
        return REFUSE(club->error, ERR_USAGE, _("Give --secret or --seed, not both."));
    if (request->secret)
        return read_secret(club->error, request->secret, game->board, game->digits, &game->secret);
    game->secret = request->seed ? seeded_secret(request->seed, game->board, game->digits)
                                 : draw_secret(club, game->board, game->digits);
    return true;
}

static bool may_start_ranked(Club *club) {
    Id open = require_login(club) ? store_open_game(club->store, club->me.id, OPEN_RANKED) : 0;
    if (open)
        error_set(club->error, ERR_GAME_OPEN,
                  _("Your ranked game is still open. Type resume %lld, then finish it or resign."),
                  (long long)open);
    store_zone(club->store); /* a win will need it, so its lack is better told now */
    return !failed(club->error);
}

bool club_may_start_ranked(Club *club) {
    begin_read(club);
    may_start_ranked(club);
    return finish(club, json_true()) != NULL;
}

json_t *club_open_games(Club *club) {
    begin_read(club);
    return finish(club, store_open_games(club->store, club->me.id));
}

static json_t *play(Club *club, const NewGame *request) {
    GameRecord record = {.kind = KIND_SOLO,
                         .practice = request->practice || request->secret || request->seed,
                         .secret_given = request->secret};
    if (!require_login(club) || !read_board(club, request->board, &record.game.board) ||
        !choose_digits(club, request, &record.game) || !choose_secret(club, request, &record.game))
        return NULL;
    return record.practice || may_start_ranked(club) ? start_game(club, &record) : NULL;
}

json_t *club_play(Club *club, const NewGame *request) {
    begin_write(club);
    return finish(club, play(club, request));
}

static bool refuse_without_game(Club *club) {
    if (store_open_game(club->store, club->me.id, OPEN_ANY))
        return REFUSE(club->error, ERR_NO_GAME,
                      _("No game is in play here. Type resume to go back to your open one."));
    return REFUSE(club->error, ERR_NO_GAME, _("No game is in play. Type play to start one."));
}

static bool find_game_or_current(Club *club, Id id, GameRecord *record) {
    if (id)
        return find_game(club, id, record);
    if (!require_login(club))
        return false;
    return club->session.game ? find_game(club, club->session.game, record)
                              : refuse_without_game(club);
}

bool find_own_open_game(Club *club, Id id, GameRecord *record) {
    if (!require_login(club) || !find_game_or_current(club, id, record))
        return false;
    if (record->duel_id && record->duel_id == club->session.duel_here &&
        !act_as(club, record->player_id))
        return false;
    if (record->player_id != club->me.id)
        return REFUSE(club->error, ERR_FORBIDDEN, _("Game %lld belongs to %s. You can replay it."),
                      (long long)record->id, record->player);
    if (record->game.state == GAME_OPEN)
        return true;
    if (record->game.state == GAME_LOST && record->game.move_count < record->game.board.tries)
        return REFUSE(
            club->error, ERR_CLOSED,
            _("Time ran out for that round, so it is lost. Type replay to see the secret."));
    if (!id)
        return refuse_without_game(club);
    return REFUSE(club->error, ERR_NO_GAME, _("That game is over. Type play for another."));
}

static json_t *guess(Club *club, Id id, const char *text) {
    GameRecord record;
    Game *game = &record.game;
    Code code;
    if (!find_own_open_game(club, id, &record) ||
        !read_code(club->error, text, game->board, game->digits, &code) ||
        !accept_ruling(club->error, game_guess(game, code, club->now - record.started), game, code))
        return NULL;
    store_add_move(club->store, &record);
    return after_move(club, &record);
}

json_t *club_guess(Club *club, Id game, const char *code) {
    begin_write(club);
    return finish(club, guess(club, game, code));
}

static json_t *resign(Club *club, Id id) {
    GameRecord record;
    if (!find_own_open_game(club, id, &record))
        return NULL;
    game_conclude(&record.game, GAME_RESIGNED);
    return after_move(club, &record);
}

json_t *club_resign(Club *club, Id game) {
    begin_write(club);
    return finish(club, resign(club, game));
}

json_t *club_board(Club *club, Id game) {
    GameRecord record;
    begin_read(club);
    return finish(club,
                  find_game_or_current(club, game, &record) ? game_reply(club, &record) : NULL);
}

json_t *resume_game(Club *club, Id id) {
    GameRecord record;
    if (!id && require_login(club) && !(id = store_open_game(club->store, club->me.id, OPEN_ANY)))
        refuse_without_game(club);
    return find_own_open_game(club, id, &record) ? make_current(club, &record) : NULL;
}

json_t *club_resume(Club *club, Id game) {
    begin_read(club);
    Id player = club->me.id;
    json_t *reply = resume_game(club, game);
    return finish(club, with_field(reply, "open_games", store_open_games(club->store, player)));
}

json_t *club_replay(Club *club, Id game) {
    GameRecord record;
    begin_read(club);
    return finish(club, find_game_or_last(club, game, &record) ? game_reply(club, &record) : NULL);
}

json_t *club_clue(Club *club, const char *secret_text, const char *guess_text) {
    Code secret;
    Code guess;
    if (code_parse(secret_text, &secret) != CODE_OK || code_parse(guess_text, &guess) != CODE_OK ||
        secret.length < PEGS_MIN || guess.length != secret.length)
        return REFUSE_NULL(club->error, ERR_BAD_CODE,
                           _("The secret and the guess must be of one length, %d to %d digits."),
                           PEGS_MIN, PEGS_MAX);
    Clue sorted = clue_for(secret, guess, false);
    return json_pack("{s:i, s:i, s:s, s:s}", "exact", sorted.exact, "misplaced", sorted.misplaced,
                     "clue", clue_text(sorted, secret.length).text, "positional",
                     clue_text(clue_for(secret, guess, true), secret.length).text);
}
