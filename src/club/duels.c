/* Duels. In each round both players set a code and break the other's, and the lower total of
 * guesses wins. Whose turn it is follows from how many codes each has set and broken, so no turn
 * is stored. The two may share a keyboard, which is the hot seat; and the one invited may be the
 * computer. */
#include "club/internal.h"

/* ---- The rules ---- */

#define DUEL_PATIENCE (DUEL_PATIENCE_DAYS * DAY)

static inline bool duel_is_under_way(const Duel *duel) {
    return duel->state == DUEL_INVITED || duel->state == DUEL_PLAYING;
}

/* At a shared keyboard, the side whose round comes next. */
static inline Seat duel_seat_to_play(const Duel *duel) {
    return duel->sides[INVITER].played.done > duel->sides[INVITEE].played.done ? INVITEE : INVITER;
}

enum { BOTH_SEATS = 1 << INVITER | 1 << INVITEE };

Seat duel_seat_of(const Duel *duel, Id player) {
    for (Seat seat = 0; player && seat < SEAT_COUNT; seat++)
        if (duel->sides[seat].player_id == player)
            return seat;
    return NO_SEAT;
}

/* Whether it counts, or has counted, for the ratings. It stops counting if a player is marked as a
 * bot before its end. */
static bool duel_is_rated(const Duel *duel) {
    bool has_bot = duel->sides[INVITER].bot || duel->sides[INVITEE].bot;
    return duel->rated && (duel->state == DUEL_FINISHED || (duel_is_under_way(duel) && !has_bot));
}

/* The computer accepts at once, so a duel with it may be called off until the first code is set. */
static bool duel_may_be_called_off(const Duel *duel) {
    if (duel_rival_level(duel))
        return duel_is_under_way(duel) && !duel->sides[INVITER].codes_set;
    return duel->state == DUEL_INVITED;
}

Turn duel_turn_of(const Duel *duel, Seat seat) {
    if (!duel_is_under_way(duel) || seat == NO_SEAT)
        return TURN_NONE;
    const Side *side = &duel->sides[seat];
    if (side->played.done < MIN(side->codes_set, duel->sides[duel_other_seat(seat)].codes_set))
        return TURN_PLAY;
    return side->codes_set == side->played.done && side->codes_set < duel->rounds ? TURN_CODE
                                                                                  : TURN_WAIT;
}

double duel_score_of(const Duel *duel, Seat seat) {
    if (duel->winner == NO_SEAT)
        return 0.5;
    return duel->winner == seat ? 1 : 0;
}

Seat duel_leader(const Duel *duel) {
    int64_t lead = duel->sides[INVITEE].played.guesses - duel->sides[INVITER].played.guesses;
    if (lead == 0)
        return NO_SEAT;
    return lead > 0 ? INVITER : INVITEE;
}

/* Tells the other side, unless they are at this keyboard. */
static void duel_announce_to_other(Request *request, const Duel *duel) {
    if (request->session->hot_seat.duel != duel->id && !duel_rival_level(duel))
        store_announce_duel(request->store, duel->id,
                            1U << duel_other_seat(duel_seat_of(duel, request->me.id)));
}

static void end_duel(Request *request, Duel *duel, DuelState state, Millis moment) {
    duel->state = state;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        duel->sides[seat].due = 0;
        ending_cut_short(request, duel->sides[seat].played.open_game, moment);
    }
    store_save_duel(request->store, duel);
}

static void rate_players(Request *request, Duel *duel, Millis moment) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        duel->sides[seat].before = store_rating(request->store, duel->sides[seat].player_id);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const Side *side = &duel->sides[seat];
        Encounter encounter = {duel->sides[duel_other_seat(seat)].before.rating,
                               duel_score_of(duel, seat)};
        store_save_rating(
            request->store, side->player_id,
            (Rated){rating_after(side->before.rating, &encounter, 1), side->before.duels + 1},
            moment);
    }
}

static void finish_duel(Request *request, Duel *duel, Seat winner, Millis moment) {
    duel->winner = winner;
    duel->rated = duel_is_rated(duel);
    if (duel->rated)
        rate_players(request, duel, moment);
    end_duel(request, duel, DUEL_FINISHED, moment);
}

/* Until it is accepted, only the invitation runs out. */
static void wind_clocks(Request *request, Duel *duel, Seat mover) {
    for (Seat seat = 0; duel->state == DUEL_PLAYING && seat < SEAT_COUNT; seat++) {
        Millis *due = &duel->sides[seat].due;
        if (duel_turn_of(duel, seat) == TURN_WAIT)
            *due = 0;
        else if (seat == mover || !*due)
            *due = request->now + DUEL_PATIENCE;
    }
}

void duel_moved(Request *request, Id id, bool owed) {
    Duel duel;
    if (!store_duel(request->store, id, &duel))
        return;
    if (duel.sides[INVITEE].codes_set)
        duel.state = DUEL_PLAYING;
    if (duel.sides[INVITER].played.done == duel.rounds &&
        duel.sides[INVITEE].played.done == duel.rounds) {
        finish_duel(request, &duel, duel_leader(&duel), request->now);
        duel_announce_to_other(request, &duel);
        return;
    }
    wind_clocks(request, &duel, owed ? duel_seat_of(&duel, request->me.id) : NO_SEAT);
    store_save_duel(request->store, &duel);
}

void duel_call_off(Request *request, Duel *duel, DuelState state) {
    end_duel(request, duel, state, request->now);
    store_announce_duel(request->store, duel->id, BOTH_SEATS);
}

void duel_drop_invitations(Request *request, Id player, Id other) {
    Ids duels = store_duels_under_way(request->store, player);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(request->store, duels.items[i], &duel) && duel.state == DUEL_INVITED &&
            (!other || duel_seat_of(&duel, other) != NO_SEAT)) {
            end_duel(request, &duel, DUEL_LAPSED, request->now);
            store_announce_duel(request->store, duel.id, 0);
        }
    }
}

/* When both have owed a move for the same seven days, neither deserves the win. */
void duel_expire(Request *request, Duel *duel) {
    Millis first = duel->sides[INVITER].due;
    Millis second = duel->sides[INVITEE].due;
    if (duel->state != DUEL_PLAYING || first == second) {
        end_duel(request, duel, DUEL_LAPSED, second);
    } else {
        Seat late = first && (!second || first < second) ? INVITER : INVITEE;
        duel->forfeit = true;
        finish_duel(request, duel, duel_other_seat(late), duel->sides[late].due);
    }
    store_announce_duel(request->store, duel->id, BOTH_SEATS);
}

/* ---- A duel in a reply ---- */

static json_t *side_to_json(Request *request, const Duel *duel, Seat seat) {
    static const char *const TURNS[] = {[TURN_NONE] = NULL, "code", "play", "wait"};
    const Side *side = &duel->sides[seat];
    json_t *json =
        json_pack("{s:s?, s:s?, s:i, s:i, s:I}", "player", side->player, "turn",
                  TURNS[duel_turn_of(duel, seat)], "codes_set", side->codes_set, "rounds_done",
                  side->played.done, "guesses", (json_int_t)side->played.guesses);
    Ids games = store_duel_games(request->store, duel->id, side->player_id);
    json_t *game_ids = json_array();
    for (size_t i = 0; i < games.count; i++)
        json_array_append(game_ids, json_integer(games.items[i]));
    field_set(json, "game_ids", game_ids);
    field_set(json, "due", side->due ? json_moment(side->due) : NULL);
    bool was_rated = duel->state == DUEL_FINISHED && duel->rated;
    field_set(json, "rating_before",
              was_rated ? json_rounded(side->before.rating.rating, 2) : NULL);
    bool has_rating = side->player && !side->rival_level;
    return field_set(
        json, "rating",
        has_rating ? json_rounded(store_rating(request->store, side->player_id).rating.rating, 2)
                   : NULL);
}

json_t *duel_to_json(Request *request, const Duel *duel) {
    bool is_here = request->session->hot_seat.duel == duel->id && duel->state == DUEL_PLAYING;
    json_t *json = json_pack(
        "{s:I, s:s, s:i, s:s, s:s?, s:b, s:b, s:[o, o], s:s?, s:o}", "id", (json_int_t)duel->id,
        "board", board_text(duel->board).text, "rounds", duel->rounds, "state",
        DUEL_STATE_NAMES[duel->state], "winner",
        duel->winner == NO_SEAT ? NULL : duel->sides[duel->winner].player, "drawn",
        duel->state == DUEL_FINISHED && duel->winner == NO_SEAT, "forfeit", duel->forfeit, "sides",
        side_to_json(request, duel, INVITER), side_to_json(request, duel, INVITEE), "next_here",
        is_here ? duel->sides[duel_seat_to_play(duel)].player : NULL, "level",
        json_unless_zero(duel_rival_level(duel)));
    bool takes_part = duel_seat_of(duel, request->me.id) != NO_SEAT;
    field_set(json, "rated", json_boolean(duel_is_rated(duel)));
    field_set(json, "shared", json_boolean(duel->shared && duel_is_under_way(duel)));
    return field_set(json, "can_decline", json_boolean(takes_part && duel_may_be_called_off(duel)));
}

json_t *duel_list_to_json(Request *request, Ids ids) {
    json_t *list = json_array();
    Duel duel;
    for (size_t i = 0; i < ids.count; i++)
        if (store_duel(request->store, ids.items[i], &duel))
            json_array_append(list, duel_to_json(request, &duel));
    return list;
}

/* ---- The computer's side ---- */

/* The computer's side of a duel. It sets all its codes at the start, and breaks each of the
 * player's as soon as it is set, so it never owes a move. */

/* The lowest level that the player has yet to beat. */
static uint8_t computer_level_to_beat(Request *request) {
    uint8_t level = 1;
    FOR_EACH_JSON (record, store_duel_records(request->store, request->me.id))
        if (field_int(record, "level") == level && field_int(record, "won") &&
            level < RIVAL_LEVEL_MAX)
            level++;
    return level;
}

/* No player's name can have brackets. */
Id computer_account(Request *request, uint8_t level) {
    Player player = {.name = arena_printf("Computer (%d)", level),
                     .locked = true,
                     .bot = true,
                     .rival_level = level};
    if (!store_player_named_exactly(request->store, player.name, &player))
        store_add_player(request->store, &player);
    return player.id;
}

static Side computer_side(Request *request, uint8_t level) {
    return (Side){.player_id = computer_account(request, level), .rival_level = level, .bot = true};
}

static void computer_set_codes(Request *request, const Duel *duel) {
    for (uint8_t round = 1; round <= duel->rounds; round++)
        store_add_duel_code(
            request->store, duel->id, duel->sides[INVITEE].player_id, round,
            secret_draw(request, duel->board, digits_standard(duel->board.colours)));
}

SolveResult computer_play_out(Request *request, Board board, uint8_t level, Code secret,
                              Game *game) {
    *game = (Game){.board = board, .digits = digits_standard(board.colours), .secret = secret};
    uint64_t seed = request->world.random_below(UINT32_MAX);
    SolveResult result = SOLVED;
    while (game->state == GAME_OPEN && result == SOLVED) {
        Position position = position_in(game, game->move_count);
        Code guess;
        result = rival_guess(&position, level, seed, &request->progress, &guess);
        if (result == SOLVED && game_guess(game, guess, 0).kind != RULING_OK)
            game_conclude(game, GAME_RESIGNED);
    }
    return result;
}

/* Outside a transaction. */
static bool computer_break_code(Request *request, const Duel *duel, Code secret, Game *game) {
    return solving_begin(request) &&
           solving_end(
               request,
               computer_play_out(request, duel->board, duel_rival_level(duel), secret, game), NULL);
}

static void computer_record_game(Request *request, const Duel *duel, uint8_t round,
                                 const Game *game, GameRecord *record) {
    *record = (GameRecord){.player_id = duel->sides[INVITEE].player_id,
                           .player = duel->sides[INVITEE].player,
                           .kind = KIND_DUEL,
                           .duel_id = duel->id,
                           .round = round,
                           .started = request->now,
                           .ended = request->now,
                           .game = *game};
    store_add_game(request->store, record);
}

/* ---- The commands ---- */

enum { LIST_ROWS = 50, INVITATIONS_MAX = 50 };

static bool find_duel(Request *request, Id id, Duel *duel) {
    return store_duel(request->store, id, duel) ||
           REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_DUELS, 0),
                       _("There is no duel %lld."), (long long)id);
}

static json_t *duel_reply(Request *request, Id id) {
    Duel duel;
    return find_duel(request, id, &duel) ? field_wrap("duel", duel_to_json(request, &duel)) : NULL;
}

static bool find_own_duel(Request *request, Id id, Duel *duel) {
    if (!auth_require_login(request) || !find_duel(request, id, duel))
        return false;
    if (duel_seat_of(duel, request->me.id) == NO_SEAT)
        return REFUSE(request->error, ERR_FORBIDDEN, _("You are not in duel %lld."), (long long)id);
    return true;
}

static bool find_duel_under_way(Request *request, Id id, Duel *duel) {
    return find_own_duel(request, id, duel) &&
           (duel_is_under_way(duel) ||
            REFUSE_WITH(request->error, ERR_CLOSED, way_out(WAY_REMATCH, id),
                        _("Duel %lld is over."), (long long)id));
}

static bool seat_computer(Request *request, int64_t level, Duel *duel) {
    if (level && !argument_number(request->error, _("The level"), level, 1, RIVAL_LEVEL_MAX))
        return false;
    duel->sides[INVITEE] =
        computer_side(request, level ? (uint8_t)level : computer_level_to_beat(request));
    return true;
}

static bool seat_opponent(Request *request, const char *name, Duel *duel) {
    Player opponent;
    if (!auth_require_account(request) || !lookup_named_player(request, name, &opponent))
        return false;
    if (opponent.id == request->me.id)
        return REFUSE(request->error, ERR_USAGE,
                      _("You cannot duel yourself. Name another player."));
    if (store_has_blocked(request->store, opponent.id, request->me.id))
        return REFUSE(request->error, ERR_FORBIDDEN, _("%s is not taking invitations from you."),
                      opponent.name);
    if (store_has_blocked(request->store, request->me.id, opponent.id))
        return REFUSE(request->error, ERR_FORBIDDEN, _("You have blocked %s."), opponent.name);
    duel->sides[INVITEE] =
        (Side){.player_id = opponent.id, .bot = opponent.bot, .due = request->now + DUEL_PATIENCE};
    return !opponent.banned || auth_refuse_banned(request, &opponent);
}

/* `opponent` is the opponent as they were when they gave their password. NULL ends the sharing. */
static json_t *share_keyboard(Request *request, Id id, const Player *opponent) {
    Duel duel;
    if (!find_duel_under_way(request, id, &duel))
        return NULL;
    duel.shared = opponent != NULL;
    duel.sharing_changes++;
    store_save_duel(request->store, &duel);
    if (opponent)
        auth_begin_hot_seat(request, &duel, opponent);
    else
        auth_reload(request);
    return duel_reply(request, id);
}

/* One that was declined or has lapsed never took place, and so leaves room for another. */
static bool find_rematch(Request *request, const Duel *duel, Duel *rematch) {
    return duel->rematch_id && store_duel(request->store, duel->rematch_id, rematch) &&
           (duel_is_under_way(rematch) || rematch->state == DUEL_FINISHED);
}

/* `opponent` may be NULL. */
static json_t *new_duel(Request *request, NewDuel asked, const Player *opponent) {
    Duel earlier = {0};
    Duel rematch;
    if (asked.rematch_of && find_own_duel(request, asked.rematch_of, &earlier) &&
        find_rematch(request, &earlier, &rematch))
        return opponent ? share_keyboard(request, rematch.id, opponent)
                        : duel_reply(request, rematch.id);
    Duel duel = {
        .state = DUEL_INVITED, .winner = NO_SEAT, .sides[INVITER].player_id = request->me.id};
    if (!auth_require_login(request) ||
        !(asked.with_computer ? seat_computer(request, asked.level, &duel)
                              : seat_opponent(request, asked.opponent, &duel)) ||
        !argument_rounds(request->error, asked.rounds, &duel.rounds) ||
        !argument_board_or_saved(request, asked.board, &duel.board))
        return NULL;
    if (store_invitations_sent(request->store, request->me.id) >= INVITATIONS_MAX)
        return REFUSE_NULL(request->error, ERR_TOO_LARGE,
                           _("You have %d invitations waiting, which is the most. Take one back, "
                             "or wait for an answer."),
                           INVITATIONS_MAX);
    duel.rated = rating_counts_board(duel.board) && !request->me.bot && !duel.sides[INVITEE].bot;
    store_save_duel(request->store, &duel);
    if (earlier.id) {
        earlier.rematch_id = duel.id;
        store_save_duel(request->store, &earlier);
    }
    if (asked.with_computer) {
        computer_set_codes(request, &duel);
        duel_moved(request, duel.id, true);
    }
    if (opponent)
        share_keyboard(request, duel.id, opponent);
    duel_announce_to_other(request, &duel);
    return duel_reply(request, duel.id);
}

json_t *club_duel_new(Request *request, NewDuel asked) {
    Player opponent;
    bool is_hot_seat = asked.password && !asked.with_computer;
    if (is_hot_seat) {
        action_begin_read(request);
        if (auth_require_login(request))
            lookup_named_player(request, asked.opponent, &opponent);
        if (action_end(request))
            password_authenticate(request, asked.opponent, asked.password, &opponent);
    }
    action_begin_write(request);
    return action_finish(request, new_duel(request, asked, is_hot_seat ? &opponent : NULL));
}

bool club_duel_rematch(Request *request, Id id, NewDuel *asked) {
    Duel duel;
    action_begin_read(request);
    if (find_own_duel(request, id, &duel)) {
        *asked = (NewDuel){
            .opponent = duel.sides[duel_other_seat(duel_seat_of(&duel, request->me.id))].player,
            .board = arena_copy(board_text(duel.board).text),
            .rounds = duel.rounds,
            .with_computer = duel_rival_level(&duel) != 0,
            .level = duel_rival_level(&duel),
            .rematch_of = id};
        if (!asked->opponent)
            error_set(request->error, ERR_NOT_FOUND, _("The other player has left the club."));
        if (duel_is_under_way(&duel))
            error_set(request->error, ERR_GAME_OPEN, _("Duel %lld is not over yet."),
                      (long long)id);
    }
    return action_end(request);
}

const char *club_duel_opponent(Request *request, Id id) {
    Duel duel;
    action_begin_read(request);
    const char *name = find_duel_under_way(request, id, &duel)
                           ? duel.sides[duel_other_seat(duel_seat_of(&duel, request->me.id))].player
                           : NULL;
    return action_end(request) ? name : NULL;
}

json_t *club_duel_here(Request *request, Id id, const char *password) {
    const char *name = club_duel_opponent(request, id);
    Player opponent;
    if (!name || !password_authenticate(request, name, password, &opponent))
        return NULL;
    action_begin_write(request);
    return action_finish(request, share_keyboard(request, id, &opponent));
}

json_t *club_duel_stop_sharing(Request *request, Id id) {
    action_begin_write(request);
    return action_finish(request, share_keyboard(request, id, NULL));
}

/* The player's own seat; or at a shared keyboard, that of the side that is behind. */
static Seat seat_to_act(const Request *request, const Duel *duel, Seat behind) {
    if (request->session->hot_seat.duel != duel->id)
        return duel_seat_of(duel, request->me.id);
    return behind;
}

/* Each code of a duel has a number of its own, so that a form for one cannot set another. */
static int turn_of_next_code(const Duel *duel, Seat seat) {
    return 1 + SEAT_COUNT * duel->sides[seat].codes_set + (int)seat;
}

static Seat find_setter(Request *request, Id id, Duel *duel) {
    if (!find_duel_under_way(request, id, duel))
        return NO_SEAT;
    bool inviter_is_ahead = duel->sides[INVITER].codes_set > duel->sides[INVITEE].codes_set;
    Seat seat = seat_to_act(request, duel, inviter_is_ahead ? INVITEE : INVITER);
    if (!auth_act_as(request, duel->sides[seat].player_id))
        return NO_SEAT;
    if (duel->sides[seat].codes_set < duel->rounds)
        return seat;
    error_set(request->error, ERR_ALREADY_PLAYED, _("You have set all your codes for duel %lld."),
              (long long)id);
    return NO_SEAT;
}

json_t *club_duel_code_wanted(Request *request, Id id) {
    Duel duel;
    action_begin_read(request);
    Seat seat = find_setter(request, id, &duel);
    if (seat == NO_SEAT)
        return action_finish(request, NULL);
    return action_finish(
        request, json_pack("{s:i, s:s, s:s, s:i, s:i, s:s}", "turn", turn_of_next_code(&duel, seat),
                           "setter", duel.sides[seat].player, "breaker",
                           duel.sides[duel_other_seat(seat)].player, "round",
                           duel.sides[seat].codes_set + 1, "pegs", duel.board.pegs, "digits",
                           digits_text(digits_standard(duel.board.colours)).text));
}

static Seat read_code(Request *request, Id id, const char *text, Duel *duel, Code *secret) {
    Seat seat = find_setter(request, id, duel);
    return seat != NO_SEAT && action_require_turn(request, turn_of_next_code(duel, seat)) &&
                   argument_secret(request->error, text, duel->board,
                                   digits_standard(duel->board.colours), secret)
               ? seat
               : NO_SEAT;
}

/* `rivals` is the computer's game against that code, or NULL. */
static json_t *set_code(Request *request, Id id, const char *text, const Game *rivals) {
    Duel duel;
    Code secret;
    Seat seat = read_code(request, id, text, &duel, &secret);
    if (seat == NO_SEAT)
        return NULL;
    uint8_t round = (uint8_t)(duel.sides[seat].codes_set + 1);
    store_add_duel_code(request->store, id, duel.sides[seat].player_id, round, secret);
    GameRecord record;
    if (rivals)
        computer_record_game(request, &duel, round, rivals, &record);
    duel_moved(request, id, duel_turn_of(&duel, seat) == TURN_CODE);
    bool accepts = duel.state == DUEL_INVITED && seat == INVITEE;
    if (accepts ||
        (duel.state == DUEL_PLAYING && duel_turn_of(&duel, duel_other_seat(seat)) == TURN_WAIT))
        duel_announce_to_other(request, &duel);
    return field_set(duel_reply(request, id), "rival_game",
                     rivals ? game_to_json(&record, SIGHT_ALL) : NULL);
}

json_t *club_duel_code(Request *request, Id id, const char *code) {
    Duel duel;
    Code secret;
    Game rivals;
    action_begin_read(request);
    bool with_computer =
        read_code(request, id, code, &duel, &secret) != NO_SEAT && duel_rival_level(&duel);
    if (!action_end(request) ||
        (with_computer && !computer_break_code(request, &duel, secret, &rivals)))
        return NULL;
    action_begin_write(request);
    return action_finish(request, set_code(request, id, code, with_computer ? &rivals : NULL));
}

static bool may_play(Request *request, const Duel *duel, Seat seat) {
    const char *other = duel->sides[duel_other_seat(seat)].player;
    if (duel->sides[seat].played.done == duel->rounds)
        return REFUSE(request->error, ERR_ALREADY_PLAYED,
                      _("You have played all your rounds. The duel ends when %s has too."), other);
    if (duel_turn_of(duel, seat) == TURN_CODE)
        return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_SET_CODE, duel->id),
                           _("Set your code for this round first."));
    return duel_turn_of(duel, seat) == TURN_PLAY ||
           REFUSE(request->error, ERR_NO_GAME, _("%s has not set a code for this round yet."),
                  other);
}

static bool play_duel(Request *request, Id id, GameRecord *record) {
    Duel duel;
    if (!find_duel_under_way(request, id, &duel))
        return false;
    Seat seat = seat_to_act(request, &duel, duel_seat_to_play(&duel));
    const Side *side = &duel.sides[seat];
    if (!may_play(request, &duel, seat) || !auth_act_as(request, side->player_id))
        return false;
    if (side->played.open_game)
        return current_resume(request, side->played.open_game, record);
    *record =
        (GameRecord){.kind = KIND_DUEL,
                     .duel_id = id,
                     .round = (uint8_t)(side->played.done + 1),
                     .game = {.board = duel.board, .digits = digits_standard(duel.board.colours)}};
    record->game.secret = store_duel_code(
        request->store, &duel, duel.sides[duel_other_seat(seat)].player_id, record->round);
    return current_start(request, record);
}

json_t *club_duel_play(Request *request, Id id) {
    GameRecord record;
    action_begin_write(request);
    return game_reply_finish(request, play_duel(request, id, &record) ? &record : NULL);
}

static json_t *decline(Request *request, Id id) {
    Duel duel;
    if (!find_duel_under_way(request, id, &duel))
        return NULL;
    if (!duel_may_be_called_off(&duel))
        return REFUSE_NULL(request->error, ERR_FORBIDDEN,
                           _("Duel %lld has been accepted. To give it up, resign its rounds."),
                           (long long)id);
    duel_call_off(request, &duel, DUEL_DECLINED);
    duel_announce_to_other(request, &duel);

    return duel_reply(request, id);
}

json_t *club_duel_decline(Request *request, Id id) {
    action_begin_write(request);
    return action_finish(request, decline(request, id));
}

json_t *club_duel_show(Request *request, Id id) {
    action_begin_read(request);
    Ids latest = id ? (Ids){0} : store_duels_of(request->store, request->me.id, 1);
    if (!id && !latest.count && auth_require_login(request))
        error_set_with(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_DUELS, 0),
                       _("You have no duels yet."));
    Duel duel;
    if (!find_duel(request, latest.count ? latest.items[0] : id, &duel))
        return action_finish(request, NULL);
    json_t *reply = field_wrap("duel", duel_to_json(request, &duel));
    Duel rematch;
    field_set(reply, "rematch_id",
              find_rematch(request, &duel, &rematch) ? json_integer(rematch.id) : NULL);
    return action_finish(request, reply);
}

json_t *club_duel_list(Request *request, int64_t limit) {
    action_begin_read(request);
    auth_require_login(request);
    argument_limit(request->error, limit);
    return action_finish(
        request,
        field_wrap("rows", duel_list_to_json(request, store_duels_of(request->store, request->me.id,
                                                                     limit ? limit : LIST_ROWS))));
}

json_t *club_duel_ratings(Request *request, TableRequest asked) {
    action_begin_read(request);
    lookup_group(request, &asked.group);
    Store *store = request->store;
    json_t *reply = ranks_with_league(request, json_object(), asked.bots);
    if (asked.group)
        return action_finish(request,
                             ranks_with_top_rows(request, reply,
                                                 store_ratings_of_group(store, asked.bots,
                                                                        asked.group, request->now),
                                                 asked.limit));
    argument_limit(request->error, asked.limit);
    field_set(reply, "rows",
              store_ratings(store, asked.bots, asked.limit ? asked.limit : -1, request->now));
    return action_finish(
        request,
        field_set(reply, "me", store_rating_row(store, asked.bots, request->me.id, request->now)));
}
