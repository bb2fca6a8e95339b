/* How a game is shown. The club works on structs, and each reply is written here once, at the
 * end. */
#include <math.h>

#include "club/internal.h"

/* ---- A game ---- */

static json_t *move_to_json(const Move *move, Sight sight) {
    if (sight == SIGHT_SEALED)
        return json_pack("{s:n, s:n, s:n, s:n, s:I}", "guess", "exact", "misplaced", "clue", "ms",
                         (json_int_t)move->ms);
    return json_pack("{s:s, s:i, s:i, s:s, s:I}", "guess", code_text(move->guess).text, "exact",
                     move->clue.exact, "misplaced", move->clue.misplaced, "clue",
                     clue_text(move->clue, move->guess.length).text, "ms", (json_int_t)move->ms);
}

json_t *game_to_json(const GameRecord *record, Sight sight) {
    const Game *game = &record->game;
    bool over = game->state != GAME_OPEN;
    json_t *moves = json_array();
    for (size_t i = 0; i < game->move_count; i++)
        json_array_append(moves, move_to_json(&game->moves[i], sight));

    json_t *json = field_wrap("id", json_integer(record->id));
    field_set(json, "player", json_text(record->player));
    field_set(json, "board", json_text(board_text(game->board).text));
    field_set(json, "digits", json_text(digits_text(game->digits).text));
    field_set(json, "kind", json_text(GAME_KIND_NAMES[record->kind]));
    field_set(json, "ranked", json_boolean(record_is_ranked(record)));
    field_set(json, "practice", json_boolean(record->practice));
    field_set(json, "sealed", json_boolean(sight == SIGHT_SEALED));
    field_set(json, "state", json_text(GAME_STATE_NAMES[game->state]));
    field_set(json, "secret", sight == SIGHT_ALL ? json_text(code_text(game->secret).text) : NULL);
    field_set(json, "points", over ? json_integer(game_points(game)) : NULL);
    field_set(json, "tries_left", json_integer(game->board.tries - game->move_count));
    field_set(json, "started", json_moment(record->started));
    field_set(json, "ended", over ? json_moment(record->ended) : NULL);
    field_set(json, "challenge_id", json_unless_zero(record->challenge_id));
    field_set(json, "duel_id", json_unless_zero(record->duel_id));
    field_set(json, "round", json_unless_zero(record->round));
    return field_set(json, "moves", moves);
}

/* ---- Guidance in practice ---- */

/* What a practice game shows its player unasked: what is known of each digit, and what the last
 * guess overlooked. */

static json_t *digit_known_to_json(size_t digit, DigitKnown known) {
    json_t *positions = json_array();
    for (int peg = 0; peg < PEGS_MAX; peg++)
        if (known.pegs >> peg & 1)
            json_array_append(positions, json_integer(peg + 1));
    return json_pack("{s:o, s:i, s:i, s:o}", "digit", json_sprintf("%zu", digit), "at_least",
                     known.least, "at_most", known.most, "positions", positions);
}

/* Outside a transaction, for a game that has a move. */
static json_t *guidance_to_json(const Game *game) {
    Position position = position_in(game, game->move_count);
    DigitKnown digits[COLOURS_MAX];
    proof_of_digits(&position, digits);
    json_t *known = json_array();
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (game->digits >> digit & 1)
            json_array_append(known, digit_known_to_json(digit, digits[digit]));

    Position before = position;
    Code guess = position.moves[--before.move_count].guess;
    Inference overlooked = proof_against(&before, guess);
    uint8_t against =
        move_first_against(before.moves, before.move_count, guess, before.board.positional);
    json_t *json = field_set(field_wrap("known", known), "contradicts", json_unless_zero(against));
    field_set(
        json, "good_test",
        json_boolean(against && luck_in(&position).losses[before.move_count] < SOUND_LOSS_LIMIT));
    return field_set(json, "overlooked", against ? inference_to_json(&overlooked) : NULL);
}

/* ---- The reply ---- */

/* Where a ranked win leaves its player in the high scores. */
static json_t *standing_after(Request *request, const GameRecord *record) {
    if (!record_is_ranked(record) || record->game.state != GAME_WON ||
        record->player_id != request->me.id || request->me.guest)
        return NULL;
    Leaderboard leaderboard = {
        .board = record->game.board, .period = PERIOD_ALL, .bots = record->bot};
    LeaderboardRow own = store_leaderboard(request->store, &leaderboard, 0, record->player_id).own;
    json_t *standing =
        json_pack("{s:I, s:I, s:I, s:b}", "rank", (json_int_t)own.rank, "among",
                  (json_int_t)store_leaderboard_size(request->store, &leaderboard), "best_points",
                  (json_int_t)own.points, "is_best", own.game_id == record->id);
    return field_set(standing, "counts",
                     json_boolean(!store_win_follows_thrown_games(request->store, record->id)));
}

/* All that a reply says of a game. The parts that are NULL do not apply. */
typedef struct {
    const GameRecord *record;
    Sight sight;
    bool is_own;
    bool can_move;
    bool has_coach;
    bool is_under_seal;
    bool in_race;
    json_t *challenge;
    json_t *duel;
    json_t *race;
    json_t *standing;

    /* These come after the transaction. */
    json_t *guidance;
    const AdjustedGuesses *adjustment;
    json_t *ranking;
    json_t *daily_summary;
} GameReply;

static GameReply read_game_reply(Request *request, const GameRecord *record) {
    const Session *session = request->session;
    bool is_own = record->player_id == session->player;
    bool is_shared = record->duel_id && record->duel_id == session->hot_seat.duel;
    GameReply reply = {.record = record,
                       .sight = sight_of(request, record),
                       .is_own = is_own,
                       .can_move = record->game.state == GAME_OPEN && (is_own || is_shared),
                       .is_under_seal = sight_is_under_seal(request, record),
                       .standing = standing_after(request, record)};
    reply.has_coach = reply.can_move && record->practice && fair_help_has_coach(request);
    Challenge challenge = {0};
    if (record->challenge_id && store_challenge(request->store, record->challenge_id, &challenge) &&
        challenge_is_known(request, &challenge))
        reply.challenge = challenge_to_json(request, &challenge);
    reply.in_race = challenge.is_race;
    if (is_own && reply.in_race && !(request->submission && request->submission->only_redirects))
        reply.race = race_to_json(request, record->challenge_id);
    Duel duel;
    if (record->duel_id && store_duel(request->store, record->duel_id, &duel))
        reply.duel = duel_to_json(request, &duel);
    return reply;
}

/* The move that a review's advice would name, or 0 if every guess was sound. */
static int64_t costliest_move(const GameRecord *record, const AdjustedGuesses *adjustment) {
    GameHabits habits = habits_of_game(&record->game, adjustment->losses, record->copied_moves);
    uint8_t move = habits_costliest_move(&habits, habits_diagnose_game(&habits));
    return move <= record->game.move_count ? move : 0;
}

static json_t *game_reply_to_json(const GameReply *reply) {
    const AdjustedGuesses *adjustment = reply->adjustment;
    json_t *game = game_to_json(reply->record, reply->sight);
    field_set(game, "adjusted", adjustment ? json_real(adjustment->adjusted) : NULL);
    field_set(game, "skill", adjustment ? json_integer(adjustment->skill) : NULL);
    field_set(game, "costliest_move",
              adjustment ? json_unless_zero(costliest_move(reply->record, adjustment)) : NULL);
    field_set(game, "seed", reply->is_own ? json_text(reply->record->seed) : NULL);
    field_set(game, "under_seal", json_boolean(reply->is_under_seal));
    field_set(game, "in_race", json_boolean(reply->in_race));
    field_set(game, "by_guest", json_boolean(reply->record->by_guest));
    field_set(game, "is_own", json_boolean(reply->is_own));
    field_set(game, "can_move", json_boolean(reply->can_move));
    field_set(game, "crossed", reply->can_move ? json_text(reply->record->crossed) : NULL);
    field_set(game, "held", reply->can_move ? json_text(reply->record->held) : NULL);
    field_set(game, "has_coach", json_boolean(reply->has_coach));
    return json_pack("{s:o, s:o?, s:o, s:o?, s:o?, s:o?, s:o?, s:o?, s:o?}", "game", game, "race",
                     reply->race, "resigned_game_id",
                     json_unless_zero(reply->record->displaced_game), "challenge", reply->challenge,
                     "duel", reply->duel, "standing", reply->standing, "guidance", reply->guidance,
                     "ranking", reply->ranking, "daily_summary", reply->daily_summary);
}

/* With a ranked game's, those of the other games that its player's skill goes by are worked out.
 */
static const AdjustedGuesses *adjustment_of(Request *request, const GameRecord *record) {
    AdjustedGuesses *stored = arena_alloc(sizeof *stored);
    AdjustmentBatch batch = {0};
    action_begin_read(request);
    bool is_stored = store_adjustment(request->store, record->id, stored);
    if (!is_stored && record_is_ranked(record))
        adjustment_batch_add_player(request, &batch, record->player_id, record->game.board,
                                    RANKING_WINDOW);
    if (!is_stored && (!batch.count || batch.games[0].id != record->id))
        adjustment_batch_add_game(request, &batch, record->id);
    action_end(request);
    Adjustments adjustments = adjustment_batch_run(request, &batch);
    for (size_t i = 0; i < adjustments.count; i++)
        if (adjustments.items[i].game == record->id)
            return &adjustments.items[i];
    return is_stored ? stored : NULL;
}

static void add_results(Request *request, GameReply *reply) {
    const GameRecord *record = reply->record;
    reply->adjustment = adjustment_of(request, record);
    if (!reply->is_own)
        return;
    Challenge challenge;
    action_begin_read(request);
    if (record_is_ranked(record))
        reply->ranking =
            leaderboard_place_of(request, record->player_id, record->bot, record->game.board);
    else if (store_challenge(request->store, record->challenge_id, &challenge))
        reply->daily_summary = daily_summary_of(request, &challenge);
    action_end(request);
}

json_t *game_reply_finish(Request *request, const GameRecord *record) {
    if (!record)
        return action_finish(request, NULL);
    GameReply reply = read_game_reply(request, record);
    bool is_read = !request->submission || !request->submission->only_redirects;
    bool is_guided = is_read && reply.has_coach && record->game.move_count &&
                     fair_help_may_guide(request, record);
    bool has_results = is_read && record->game.state != GAME_OPEN && reply.sight != SIGHT_SEALED;
    if (!is_guided && !has_results)
        return action_finish(request, game_reply_to_json(&reply));
    if (!action_end(request))
        return NULL;
    if (is_guided)
        reply.guidance = guidance_to_json(&record->game);
    else
        add_results(request, &reply);
    error_clear(request->error);
    return game_reply_to_json(&reply);
}

/* ---- The grid to share ---- */

typedef struct {
    const char *exact;
    const char *misplaced;
    const char *nothing;
} Squares;

static const Squares SQUARES[THEME_COUNT] = {
    [THEME_DARK] = {"🟩", "🟨", "⬛"},
    [THEME_LIGHT] = {"🟩", "🟨", "⬜"},
    [THEME_COLOURBLIND] = {"🟦", "🟠", "⬛"},
    [THEME_PLAIN] = {"x", "y", "-"},
};

/* The marks are sorted even on a positional board, where their places would be a hint. */
static const char *row_for(const Move *move, Squares squares) {
    Clue clue = move->clue;
    return arena_printf(
        "%s%s%s", text_repeat(squares.exact, clue.exact),
        text_repeat(squares.misplaced, clue.misplaced),
        text_repeat(squares.nothing, (size_t)(move->guess.length - clue.exact - clue.misplaced)));
}

/* Each club has secrets of its own for its dailies and challenges, so their grids name it. */
static const char *name_of_club(Request *request, const GameRecord *record) {
    if (record->kind == KIND_SOLO || record->kind == KIND_DUEL)
        return NULL;
    Settings settings = request->settings;
    return settings.title ? settings.title : arena_printf("club %s", settings.tag);
}

/* What a friend opens to play the same thing. */
static const char *link_for(const Request *request, const GameRecord *record,
                            const Challenge *challenge) {
    if (challenge)
        return challenge_link(request, challenge);
    if (record->duel_id)
        return link_to(request, "/duels");
    const char *board = text_replace(board_label(record->game.board).text, "+", "%2B");
    return link_to(request, board_equal(record->game.board, board_default())
                                ? "/"
                                : arena_printf("/?board=%s", board));
}

static const char *result_of(const Game *game) {
    if (game->state == GAME_WON)
        return arena_printf("%d/%d", game->move_count, game->board.tries);
    return arena_printf("%s/%d", game->state == GAME_OPEN ? "?" : "X", game->board.tries);
}

static json_t *share(Request *request, Id id) {
    GameRecord record;
    if (!auth_require_login(request) || !lookup_game_or_last(request, id, &record))
        return NULL;
    if (record.player_id != request->me.id)
        return REFUSE_NULL(request->error, ERR_FORBIDDEN,
                           _("Game %lld belongs to %s. You can replay it."), (long long)record.id,
                           record.player);
    Challenge challenge;
    bool in_challenge = store_challenge(request->store, record.challenge_id, &challenge);
    Ids rounds = {&record.id, 1};
    if (in_challenge)
        rounds = store_challenge_games(request->store, challenge.id, record.player_id);
    else if (record.duel_id)
        rounds = store_duel_games(request->store, record.duel_id, record.player_id);

    const char *text =
        arena_printf("Mastermind %s", in_challenge ? challenge_title_shown(request, &challenge)
                                                   : board_label(record.game.board).text);
    const char *grid = "";
    GameRecord round;
    for (size_t i = 0; i < rounds.count && store_game(request->store, rounds.items[i], &round);
         i++) {
        text = text_listing(text, " ", result_of(&round.game));
        grid = arena_printf(i ? "%s\n" : "%s", grid);
        for (size_t move = 0; move < round.game.move_count; move++)
            grid = arena_printf("%s\n%s", grid,
                                row_for(&round.game.moves[move], SQUARES[request->session->theme]));
    }
    const char *club = name_of_club(request, &record);
    text = arena_printf("%s%s", club ? text_listing(text, " · ", club) : text, grid);
    /* A bare path is of no use in a chat. */
    const char *link = link_for(request, &record, in_challenge ? &challenge : NULL);
    return json_pack("{s:s, s:s}", "text", *link == '/' ? text : text_listing(text, "\n", link),
                     "link", link);
}

json_t *club_share(Request *request, Id game) {
    action_begin_read(request);
    return action_finish(request, share(request, game));
}
