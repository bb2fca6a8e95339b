#include "mastermind/club/together/duels.h"

#include "club/accounts/passwords.h"
#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/current.h"
#include "club/play/game_json.h"
#include "club/play/game_reply.h"
#include "club/tables/ranks.h"
#include "club/together/duels/computer.h"
#include "club/together/duels/duel_json.h"
#include "club/together/duels/duel_rules.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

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
    if (!seat_require_login(request) || !find_duel(request, id, duel))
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
    if (!lookup_named_player(request, name, &opponent))
        return false;
    if (opponent.id == request->me.id)
        return REFUSE(request->error, ERR_USAGE,
                      _("You cannot duel yourself. Name another player."));
    duel->sides[INVITEE] =
        (Side){.player_id = opponent.id, .bot = opponent.bot, .due = request->now + DUEL_PATIENCE};
    return !opponent.banned || seat_refuse_banned(request, &opponent);
}

/* `guest` is the opponent as they were when they gave their password. NULL ends the sharing. */
static json_t *share_keyboard(Request *request, Id id, const Player *guest) {
    Duel duel;
    if (!find_duel_under_way(request, id, &duel))
        return NULL;
    duel.shared = guest != NULL;
    duel.sharing_changes++;
    store_save_duel(request->store, &duel);
    if (guest)
        seat_guest(request, &duel, guest);
    else
        seat_reload(request);
    return duel_reply(request, id);
}

/* One that was declined or has lapsed never took place, and so leaves room for another. */
static bool find_rematch(Request *request, const Duel *duel, Duel *rematch) {
    return duel->rematch_id && store_duel(request->store, duel->rematch_id, rematch) &&
           (duel_is_under_way(rematch) || rematch->state == DUEL_FINISHED);
}

/* `guest` may be NULL. */
static json_t *new_duel(Request *request, NewDuel asked, const Player *guest) {
    Duel earlier = {0};
    Duel rematch;
    if (asked.rematch_of && find_own_duel(request, asked.rematch_of, &earlier) &&
        find_rematch(request, &earlier, &rematch))
        return guest ? share_keyboard(request, rematch.id, guest) : duel_reply(request, rematch.id);
    Duel duel = {
        .state = DUEL_INVITED, .winner = NO_SEAT, .sides[INVITER].player_id = request->me.id};
    if (!seat_require_login(request) ||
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
    if (guest)
        share_keyboard(request, duel.id, guest);
    duel_announce_to_other(request, &duel);
    return duel_reply(request, duel.id);
}

json_t *club_duel_new(Request *request, NewDuel asked) {
    Player guest;
    bool has_guest = asked.password && !asked.with_computer;
    if (has_guest) {
        action_begin_read(request);
        if (seat_require_login(request))
            lookup_named_player(request, asked.opponent, &guest);
        if (action_end(request))
            password_authenticate(request, asked.opponent, asked.password, &guest);
    }
    action_begin_write(request);
    return action_finish(request, new_duel(request, asked, has_guest ? &guest : NULL));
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
    Player guest;
    if (!name || !password_authenticate(request, name, password, &guest))
        return NULL;
    action_begin_write(request);
    return action_finish(request, share_keyboard(request, id, &guest));
}

json_t *club_duel_stop_sharing(Request *request, Id id) {
    action_begin_write(request);
    return action_finish(request, share_keyboard(request, id, NULL));
}

/* The player's own seat; or at a shared keyboard, that of the side that is behind. */
static Seat seat_to_act(const Request *request, const Duel *duel, Seat behind) {
    if (request->session->guest.duel != duel->id)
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
    if (!seat_act_as(request, duel->sides[seat].player_id))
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
    if (!may_play(request, &duel, seat) || !seat_act_as(request, side->player_id))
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
    if (!id && !latest.count && seat_require_login(request))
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
    seat_require_login(request);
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
